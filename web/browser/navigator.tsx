import {startTransition, useEffect, useState} from 'react'
import {useLocation, useNavigate} from 'react-router-dom'
import {renderSection} from '../sections/registry.tsx'
import {Measure} from '../ui/analytics/measure.tsx'
import {App} from '../ui/app.tsx'
import {PrefetchContext} from '../ui/navigation/anchor.tsx'
import {showToast} from '../ui/toast/show-toast.ts'
import type {View} from '../ui/view.ts'
import {blogPartOf, LOAD_FAILURES, PendingContext, type Pending} from '../ui/navigation/pending.ts'
import {useArrival} from './use-arrival.ts'
import type {ViewLoader} from './view-loader.ts'

/** A view that comes sooner than this replaces the old one directly, with no skeleton between. */
const PATIENCE_MS = 300

/** Loads the view at each new address, and keeps the old one on screen meanwhile. */
export function Navigator({first, views}: {first: View; views: ViewLoader}) {
  const location = useLocation()
  const navigate = useNavigate()
  const {pathname, search} = location
  const [loaded, setLoaded] = useState({view: first, pathname, search})
  const [slow, setSlow] = useState<Pending>()
  const loading = pathname !== loaded.pathname || search !== loaded.search

  useEffect(() => {
    if (!loading) return undefined
    let wanted = true
    const timer = setTimeout(() => setSlow({pathname, failed: false}), PATIENCE_MS)
    async function load() {
      const reply = await views.load(pathname + search).catch(() => 'failed' as const)
      clearTimeout(timer)
      if (!wanted) return
      if (reply === 'failed') {
        setSlow({pathname, failed: true})
        showToast({title: 'Error', text: LOAD_FAILURES[blogPartOf(pathname)], destructive: true})
      } else if (!reply) window.location.reload()
      else if ('view' in reply)
        startTransition(() => setLoaded({view: reply.view, pathname, search}))
      else if (!reply.redirect.startsWith('/')) window.location.replace(reply.redirect)
      else if (/[?#]/.test(reply.redirect)) await navigate(reply.redirect, {replace: true})
      else await navigate(reply.redirect + search + window.location.hash, {replace: true})
    }
    void load()
    return () => {
      wanted = false
      clearTimeout(timer)
      setSlow(undefined)
    }
  }, [pathname, search, loading, navigate, views])

  useArrival(location, loading)

  const pending = loading ? slow : undefined
  return (
    <PrefetchContext value={views.prefetch}>
      <PendingContext value={pending}>
        <App
          view={loaded.view}
          renderSection={renderSection}
          instead={pending?.pathname === loaded.pathname ? undefined : pending}
        >
          <Measure path={loaded.pathname} />
        </App>
      </PendingContext>
    </PrefetchContext>
  )
}
