const attributeIn = (tag: string, name: string) =>
  new RegExp(`\\s${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)'|([^\\s>]+))`, 'i')
    .exec(tag)
    ?.slice(1)
    .find(Boolean)

/** Editors leave out the scheme, and old embed codes have `http://` or only `//`. */
function secureUrlOf(address: string) {
  if (/\s/.test(address)) return undefined
  const url = URL.parse(`https://${address.replace(/^(https?:)?\/\//i, '')}`)
  return url?.hostname.includes('.') && !url.username && !url.password ? url : undefined
}

/** What an editor has pasted: an address, or an embed code. Nothing else of such a code is used. */
export function readPasted(text: string): {url: URL; height?: number} | undefined {
  const [tag] = /<iframe\s[^>]*/i.exec(text) ?? []
  const address = tag ? (attributeIn(tag, 'src') ?? attributeIn(tag, 'data-tally-src')) : text
  const url = secureUrlOf((address ?? '').trim().replace(/&(amp|#0?38);/g, '&'))
  const [, height] = /^(\d+)(px)?$/.exec(attributeIn(tag ?? '', 'height') ?? '') ?? []
  return url && {url, height: Number(height) || undefined}
}
