import {use, type ComponentProps, type MouseEvent} from 'react'
import {ReadingContext, type Reading} from '../language/reading.ts'
import {isPlainClick, PreviewRouter} from './preview-router.ts'

/** A path that the app renders: not a file, and not one of the server's own routes. */
const isAppPath = (href: string) =>
  /^\/(?!(studio|lake|functions|my)(\/|$))[^.?#]*([?#]|$)/.test(href)

/** The language that an address is in, if that is not the reader's. */
function otherLanguageAt(href: string, {language, offered}: Reading) {
  if (!offered || href.startsWith('//') || !isAppPath(href)) return undefined
  const codes = Object.keys(offered)
  const own = codes.find((code) => code === href.split(/[/?#]/)[1]) ?? codes[0]
  return own === language ? undefined : own
}

/**
 * Every link on the site. One that leads to another language says so, unless it is given `hrefLang`.
 * In an island, one with an `onClick` waits for the island to be live.
 */
export function Anchor({href, onClick, children, ...props}: ComponentProps<'a'> & {href: string}) {
  const router = use(PreviewRouter)
  const reading = use(ReadingContext)
  const other = props.hrefLang ? undefined : otherLanguageAt(href, reading)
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
      hrefLang={other}
      onClick={follow}
      data-live={onClick && ''}
      {...props}
    >
      {children}
      {other && (
        <small data-language={other}>
          <span className="sr-only"> ({reading.offered?.[other]})</span>
        </small>
      )}
    </a>
  )
}
