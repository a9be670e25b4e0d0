import {use, type ComponentProps, type MouseEvent} from 'react'
import {isPlainClick, PreviewRouter} from './preview-router.ts'

/** A path that the app renders: not a file, and not one of the server's own routes. */
const isAppPath = (href: string) =>
  /^\/(?!(studio|lake|functions|my)(\/|$))[^.?#]*([?#]|$)/.test(href)

/** Every link on the site. In an island, one with an `onClick` waits for the island to be live. */
export function Anchor({href, onClick, children, ...props}: ComponentProps<'a'> & {href: string}) {
  const router = use(PreviewRouter)
  const inApp = router && isAppPath(href)

  function follow(event: MouseEvent<HTMLAnchorElement>) {
    onClick?.(event)
    if (!router || !isPlainClick(event) || !(inApp || href.startsWith('#'))) return
    event.preventDefault()
    const here = location.pathname.slice(router.prefix.length) + location.search
    void router.navigate(inApp ? href : here + href)
  }

  return (
    <a
      href={inApp ? router.prefix + href : href}
      onClick={follow}
      data-live={onClick && ''}
      {...props}
    >
      {children}
    </a>
  )
}
