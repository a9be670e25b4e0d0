import {createContext, use, type ComponentProps, type MouseEvent} from 'react'
import {useHref, useLocation, useNavigate} from 'react-router-dom'

/** Starts to load the view at an address. There is none on the server, or in a preview. */
export const PrefetchContext = createContext<((address: string) => void) | undefined>(undefined)

/** A path that the app renders: not a file, and not one of the server's own routes. */
const isAppPath = (href: string) =>
  /^\/(?!(studio|lake|functions|my)(\/|$))[^.?#]*([?#]|$)/.test(href)

const isPlainClick = (event: MouseEvent) =>
  !(event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey)

interface AnchorProps extends ComponentProps<'a'> {
  href: string
  /** For a filter: the page keeps its scroll position and its focus. */
  stay?: boolean
}

/** Every link on the site. Inside the app it navigates with no page load, and prefetches on intent. */
export function Anchor({href, stay, children, ...props}: AnchorProps) {
  const navigate = useNavigate()
  const fetchAhead = use(PrefetchContext)
  // In a preview, every address has a prefix.
  const root = useHref('/').replace(/\/$/, '')
  // A private page is left by a real page load, so that its address stays out of the app's history.
  const onPrivatePage = useLocation().pathname.startsWith('/my/')
  const inApp = isAppPath(href) && !onPrivatePage
  const prefetch = inApp ? () => fetchAhead?.(href.replace(/#.*/, '')) : undefined

  function follow(event: MouseEvent) {
    if (!isPlainClick(event) || !(inApp || href.startsWith('#'))) return
    event.preventDefault()
    void navigate(inApp ? href : location.pathname.slice(root.length) + location.search + href, {
      state: {stay},
    })
  }

  return (
    <a
      href={inApp ? root + href : href}
      onClick={follow}
      onPointerEnter={prefetch}
      onFocus={prefetch}
      {...props}
    >
      {children}
    </a>
  )
}
