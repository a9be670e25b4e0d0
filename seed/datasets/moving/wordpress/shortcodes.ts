import {decodeHTML} from 'entities'
import {attributesIn, player, tag} from '../html/tag.ts'
import {
  attachmentsNamed,
  ENCLOSING,
  GALLERIES,
  pictureOf,
  PLAYERS,
  type Context,
  type Shortcode,
} from './known-shortcodes.ts'

/** Brackets in code and inside tags are passed over. */
const TOKEN =
  /<(pre|code|script|style)\b[^]*?<\/\1\s*>|<[a-z!][^<>]*>|\[\[([a-z][^[\]]*(?:\][^[\]]*\[\/[\w-]+)?)\]\]|\[(\/?)([a-z][\w-]*)((?:[\s=/][^[\]]*|:https?:[^[\]]*)?)\]/
const BUILDERS = /^(vc|et_pb|fusion|av|su|cs|x|mk|ux|wpb|themify|siteorigin)_/
const INLINE = /dropcap|highlight|tooltip|abbr|label|colou?r|icon/
const WORDS =
  /^(?!admin_)(?:\w+_)?(title|subtitle|heading|subhead(?:ing)?|h[1-4]|text|content|caption|label|name|author|cite|position|description|question|answer|quote)$/

/** One that only a plugin knew. Its words are kept, with the picture, video or link that it names. */
function unknown({name, attributes, inner, expand}: Shortcode, context: Context) {
  const {src, image = '', images, image_url, link, url, href, button_url} = attributes
  const address = decodeHTML(button_url ?? url ?? href ?? link ?? '')
  const words = Object.entries(attributes)
    .filter(
      ([key, value = '']) =>
        WORDS.test(key) && /\p{L}/u.test(value) && !/^(on|off|yes|no)$/.test(value),
    )
    .map(([, value]) => tag('p', {}, value ?? ''))
  const isBuilt = BUILDERS.test(name)
  const isLink = /button|btn|link/.test(name) && /^(https?:|\/)/.test(address)
  const text = (isBuilt || isLink || inner ? words.join('') : '') + expand(inner)
  if (/video|youtube|vimeo/.test(name) && (src ?? address)) return player(src ?? address) + text

  const file = [src, image, image_url].find((each) => /\.(jpe?g|png|gif|webp)$/i.test(each ?? ''))
  const ids = isBuilt && /^[\d, ]+$/.test(images ?? image) ? (images ?? image) : ''
  const pictures = file ? [tag('img', {src: file})] : attachmentsNamed(ids, context).map(pictureOf)
  const html = isLink ? tag('a', {href: address}, text) : text
  if (pictures.length > 0) return tag('div', {class: 'gallery'}, pictures.join('')) + html
  return isBuilt && !INLINE.test(name) ? `<hr>${html}<hr>` : html
}

/** Shortcodes as HTML. Words in brackets, such as [sic], stay as they are. */
export function expandShortcodes(text: string, context: Context): string {
  if (!text.includes('[')) return text
  const tokens = new RegExp(TOKEN, 'gi')
  const expand = (inner: string) => expandShortcodes(inner, context)
  let [html, from] = ['', 0]

  for (let token = tokens.exec(text); token; token = tokens.exec(text)) {
    const [whole, , escaped, closes, written, rest = ''] = token
    if (!written && !escaped) continue
    html += text.slice(from, token.index)
    from = tokens.lastIndex
    if (!written) {
      html += `[${escaped}]`
      continue
    }
    const name = written.toLowerCase()
    const closing = `[/${written}]`
    const end = closes || rest.endsWith(' /') ? -1 : text.indexOf(closing, from)
    const isPlayer = PLAYERS.has(name)
    // A player that is never closed must not reach to the end of the next.
    const isPair = end >= 0 && !(isPlayer && text.slice(from, end).includes(`[${written}`))
    const inner = isPair ? text.slice(from, end) : ''
    if (isPair) from = tokens.lastIndex = end + closing.length
    const shortcode = {name, inner, expand, attributes: attributesIn(rest.replace(/\s\/$/, ''))}

    const hasSettings = /^\s+(\S+\s+)?[a-z][\w-]*\s*=\s*\S|^[=:]\S|^\s+https?:/s.test(rest)
    const known =
      (isPair ? ENCLOSING.get(name) : undefined) ??
      (isPair || hasSettings || (/^\s+[\w-]{6,}\s*$/.test(rest) && /\d/.test(rest))
        ? PLAYERS.get(name)
        : undefined) ??
      (!closes && (hasSettings || !rest.trim()) ? GALLERIES.get(name) : undefined)
    // As in [see http://example.com for the rest].
    const {0: first, 1: second, ...named} = shortcode.attributes
    const isSetUp =
      hasSettings && !second && (Object.keys(named).length > 0 || /^[=:]/.test(first ?? ''))
    if (known) html += known(shortcode, context)
    else if (isPair || isSetUp || BUILDERS.test(name) || (name.includes('_') && !rest.trim())) {
      if (!closes) context.note('code', isPair || BUILDERS.test(name) ? `[${name}]` : whole)
      // Columns and tabs follow one another with nothing between them.
      html += unknown(shortcode, context) + (isPair && text[from] === '[' ? '<hr>' : '')
    } else html += whole
  }
  return html + text.slice(from)
}
