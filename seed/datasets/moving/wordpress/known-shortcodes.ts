import {decodeHTML} from 'entities'
import {codeBlock, figure, hostedVideo, player, tag} from '../html/tag.ts'
import type {Note} from '../report.ts'
import {metaOf, type Entry} from './entry.ts'

/** What the content of one item may draw on. */
export interface Context {
  entry: Entry
  /** By id. */
  entries: Map<string, Entry>
  /** By the id of the item that they were uploaded to. */
  attachments: Map<string, Entry[]>
  note: Note
  footnotes: string[]
  /** Reusable blocks may hold one another, many times over. */
  reuses: number
}

export interface Shortcode {
  name: string
  attributes: Record<string, string | undefined>
  /** As it is written. */
  inner: string
  expand: (text: string) => string
}

type Expander = (shortcode: Shortcode, context: Context) => string

export function attachmentsNamed(ids: string, {entries, note}: Context) {
  return (ids.match(/\d+/g) ?? []).flatMap((id) => {
    const found = entries.get(id)
    if (!found?.url) note('missing', `attachment ${id}, which is not in the export`)
    return found?.url ? found : []
  })
}

export const pictureOf = (entry: Entry) =>
  figure(
    tag('img', {src: entry.url, alt: metaOf(entry, '_wp_attachment_image_alt')[0]}),
    entry.excerpt,
  )

/** Those that it names or else, as before 2012, those that were uploaded to its post. */
function listedBy({attributes}: Shortcode, kind: RegExp, context: Context) {
  const {ids, include, exclude = '', id = context.entry.id} = attributes
  const named = ids ?? include
  if (named) return attachmentsNamed(named, context)
  const own = (context.attachments.get(id) ?? [])
    .filter((each) => kind.test(each.url) && !exclude.split(/\D+/).includes(each.id))
    .toSorted((a, b) => a.order - b.order || Number(a.id) - Number(b.id))
  if (own.length === 0) context.note('missing', 'a gallery whose files are not in the export')
  return own
}

const gallery: Expander = (shortcode, context) => {
  const pictures = listedBy(shortcode, /\.(jpe?g|png|gif|webp|avif)$/i, context).map(pictureOf)
  return tag('div', {class: 'gallery'}, pictures.join('')) + shortcode.expand(shortcode.inner)
}

const playlist: Expander = (shortcode, context) =>
  listedBy(shortcode, /\.(mp[34]|m4[av]|og[gv]|wav|webm)$/i, context)
    .map(({url, title}) => player(url, {title}))
    .join('')

const caption: Expander = ({attributes, inner, expand}) => {
  const [, picture = inner, words = ''] =
    /^(\s*(?:<a\b[^>]*>\s*)?<img\b[^>]*>(?:\s*<\/a>)?)([^]*)$/i.exec(inner) ?? []
  return figure(expand(picture), expand(`${attributes.caption ?? ''} ${words}`))
}

const media: Expander = ({name, attributes, inner}) => {
  const keys = [
    'src',
    'mp4',
    'webm',
    'm4v',
    'mp3',
    'm4a',
    'ogg',
    'ogv',
    'wav',
    'flv',
    'wmv',
    'url',
    'id',
    '0',
  ]
  const [written = ''] = [...keys.map((key) => attributes[key]), inner.trim()].filter(Boolean)
  const src = decodeHTML(written.replace(/<[^>]*>|^[=:]/g, ''))
  const isService = !/^(video|audio|embed)$/.test(name)
  const words = written === inner.trim() ? '' : inner
  return (isService ? hostedVideo(name, src) : player(src, {poster: attributes.poster})) + words
}

const code: Expander = ({name, attributes: {language, lang}, inner}) =>
  codeBlock(decodeHTML(inner), language ?? lang ?? (/code|cc/.test(name) ? undefined : name))

const footnote: Expander = ({inner, expand}, {footnotes}) =>
  tag('sup', {}, String(footnotes.push(expand(inner))))

/** Builders keep a piece of HTML encoded, so that the editor leaves it alone. */
const encoded: Expander = ({inner}) =>
  Buffer.from(inner, 'base64')
    .toString()
    .replace(/(%[\da-f]{2})+/gi, (bytes) =>
      Buffer.from(bytes.replaceAll('%', ''), 'hex').toString(),
    )

const each = (names: string, expander: Expander) =>
  names.split(' ').map((name) => [name, expander] as const)

/** These stand around something. Without their closing tag they are ordinary words. */
export const ENCLOSING = new Map([
  ...each('caption wp_caption', caption),
  ...each(
    'code sourcecode cc php css js javascript html xml sql bash shell python ruby java',
    code,
  ),
  ...each('ref footnote efn_note mfn', footnote),
  ...each('vc_raw_html vc_raw_js', encoded),
])

export const GALLERIES = new Map([...each('gallery', gallery), ...each('playlist', playlist)])

/** With no address, `[video]` is only a word in a sentence. */
export const PLAYERS = new Map(
  each('video audio embed youtube vimeo dailymotion wpvideo soundcloud googlemaps', media),
)
