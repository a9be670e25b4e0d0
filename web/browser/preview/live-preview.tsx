import {enableVisualEditing} from '@sanity/visual-editing/enable-visual-editing'
import type {HistoryAdapterNavigate} from '@sanity/visual-editing'
import {startTransition, useEffect, useEffectEvent, useRef, useState} from 'react'
import {BrowserRouter, useLocation, useNavigate} from 'react-router-dom'
import {PREVIEW_CHANNEL, PREVIEW_PREFIX, SHOWN_HEADER} from '../../../schemas/publishing/preview.ts'
import {stringAt} from '../../../schemas/rules/records.ts'
import {App} from '../../ui/app.tsx'
import type {Parts} from '../../ui/parts.ts'
import {useArrival} from './use-arrival.ts'
import {VIEW_PREFIX, type View, type ViewReply} from '../../ui/view.ts'

interface PreviewProps {
  first: View
  parts: Parts
}

const here = () => location.pathname + location.search

/** The preview's frame can show only the preview. A phone number or another site would blank it. */
function openElsewhere(event: MouseEvent) {
  const link = event.target instanceof Element && event.target.closest('a')
  if (!link || !link.href || event.defaultPrevented) return
  event.preventDefault()
  open(link.href, '_blank', 'noopener')
}

/** Shows the draft at the current address, and fetches it again whenever the Studio says so. */
function Draft({first, parts}: PreviewProps) {
  const route = useLocation()
  const navigate = useNavigate()
  const address = route.pathname + route.search
  const [shown, setShown] = useState({view: first, address})
  const latest = useRef(0)
  const tellStudio = useRef<HistoryAdapterNavigate>(undefined)

  const refresh = useEffectEvent(async () => {
    const turn = ++latest.current
    // The document that is shown stays, though its address is being changed.
    const id = address === shown.address && stringAt(shown.view.route, '_id')
    const response = await fetch(VIEW_PREFIX + here(), {headers: id ? {[SHOWN_HEADER]: id} : {}})
    // The page itself then says what is wrong, such as a login that has ended.
    if (!response.ok) return location.reload()
    const reply: ViewReply = await response.json()
    if (turn !== latest.current) return undefined
    if ('view' in reply) return startTransition(() => setShown({view: reply.view, address}))
    return navigate(reply.redirect, {replace: true})
  })

  const follow = useEffectEvent((url: string) => {
    const {pathname, search} = new URL(url, location.origin)
    const path = pathname.startsWith(PREVIEW_PREFIX)
      ? pathname.slice(PREVIEW_PREFIX.length)
      : pathname
    if ((path || '/') + search !== address) void navigate((path || '/') + search)
  })

  useEffect(
    () =>
      enableVisualEditing({
        refresh: () => refresh(),
        history: {
          subscribe(tell) {
            tellStudio.current = tell
            tell({type: 'replace', url: here()})
            return () => (tellStudio.current = undefined)
          },
          update: ({type, url}) => (type === 'pop' ? history.back() : follow(url)),
        },
      }),
    [],
  )

  useEffect(() => {
    const channel = new BroadcastChannel(PREVIEW_CHANNEL)
    channel.addEventListener('message', () => void refresh())
    // For what has changed since the server rendered the page.
    void refresh()
    return () => channel.close()
  }, [])

  useEffect(() => {
    addEventListener('click', openElsewhere)
    return () => removeEventListener('click', openElsewhere)
  }, [])

  const loading = address !== shown.address
  useEffect(() => {
    if (!loading) return
    tellStudio.current?.({type: 'push', url: PREVIEW_PREFIX + address})
    void refresh()
  }, [address, loading])

  useArrival(route, loading)
  return <App view={shown.view} parts={parts} />
}

export const LivePreview = ({first, parts}: PreviewProps) => (
  <BrowserRouter basename={PREVIEW_PREFIX}>
    <Draft first={first} parts={parts} />
  </BrowserRouter>
)
