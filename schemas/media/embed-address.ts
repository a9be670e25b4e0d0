import type {Embedded} from '../values/resolved.ts'
import {EMBED_SERVICES} from './embed-services.ts'
import {readPasted} from './pasted.ts'
import {isVideoHost} from './video-address.ts'

export const EMBED_HEIGHTS = {least: 80, usual: 500, most: 5000}

/** As a browser reads an entry of `frame-src`: `*.example.com` is not `example.com` itself. */
function isAt({host}: URL, frameHost: string) {
  const allowed = frameHost.toLowerCase().replace(/^https:\/\/|:443$/g, '')
  return allowed.startsWith('*.') ? host.endsWith(allowed.slice(1)) : host === allowed
}

function refusalOf(url: URL, frameHosts: string[]) {
  if (isVideoHost(url)) return 'For YouTube or Vimeo, add a Video section instead.'
  const service = EMBED_SERVICES.find(({origin}) => origin === url.origin)
  const allowed = [
    ...EMBED_SERVICES.map(({name}) => name),
    ...frameHosts.map((host) => host.replace(/^https:\/\//, '')),
  ]
  return `${service ? 'This page at ' : ''}${url.host} cannot be embedded. This site allows ${allowed.join(', ')}. Its developer can add others.`
}

/** What an editor's address or embed code shows, if its host is allowed, or what to tell them. */
export function readEmbedAddress(text: string, frameHosts: string[]): Embedded | {problem: string} {
  const pasted = readPasted(text)
  if (!pasted)
    return {
      problem: 'Paste an address, or an embed code that has an <iframe>. Scripts are not run.',
    }
  const {url, height} = pasted
  const known = EMBED_SERVICES.find(
    ({origin, path}) => origin === url.origin && path.test(url.pathname),
  )
  if (known)
    return {
      service: known.name,
      kind: known.kind,
      frameSrc: known.frameOf?.(url) ?? url.href,
      href: known.pageOf?.(url) ?? url.href,
      height: height ?? known.height,
    }

  const {shared} =
    EMBED_SERVICES.find((each) => each.shared?.address.test(url.host + url.pathname)) ?? {}
  if (shared) return {problem: `This link cannot be shown inside a page. ${shared.advice}`}
  if (!frameHosts.some((host) => isAt(url, host))) return {problem: refusalOf(url, frameHosts)}
  const {hostname, href} = url
  return {
    service: hostname,
    kind: 'other',
    frameSrc: href,
    href,
    height: height ?? EMBED_HEIGHTS.usual,
  }
}
