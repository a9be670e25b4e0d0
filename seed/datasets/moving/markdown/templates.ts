// The tags that Jekyll, Hugo and MDX run inside a text. The usual ones become Markdown or HTML.
import {MARKDOWN} from '../../files/old-source.ts'
import {attributesIn, figure, hostedVideo, player, tag} from '../html/tag.ts'
import {IS_FILE} from '../media/find-file.ts'
import type {Note} from '../report.ts'
import {toHtml} from './to-html.ts'

const CODE =
  /^[ \t>]*(?<fence>`{3,}|~{3,})[^]*?(?:^[ \t>]*\k<fence>|(?![^]))|(?<ticks>`+)(?!`)[^\n]*?[^`\n]\k<ticks>(?!`)/
const RAW = /\{%-?\s*raw\s*-?%\}(?<raw>[^]*?)\{%-?\s*endraw\s*-?%\}/
const COMMENT = /\{%-?\s*comment\s*-?%\}[^]*?\{%-?\s*endcomment\s*-?%\}/
const HIGHLIGHT =
  /\{(?:%-?|\{[<%])\s*highlight\s+"?(?<language>[\w+#-]+)[^}]*\}\}?(?<code>[^]*?)\{(?:%-?\s*end|\{[<%]\s*\/\s*)highlight[^}]*\}\}?/
const CODEBLOCK =
  /\{%\s*codeblock\b(?:[^}]*?lang:(?<lang>\w+))?[^}]*\}(?<listing>[^]*?)\{%\s*endcodeblock\s*%\}/
/** Kramdown reads Markdown inside such a tag, and takes an address with spaces. */
const KRAMDOWN =
  /(?<opens><\w+[^<>]*\smarkdown=["']?(?:1|block)[^<>]*>)|(?<=!\[[^\]\n]*\]\()(?<spaced>[^()<>{"'\s][^()<>{"'\n]* [^()<>{"'\n]*\.\w{3,4})(?=\))/
const SHORTCODE = /\{\{[<%](?<shortcode>[^]*?)[>%]\}\}/
/** A tag that names another text needs none of the site's address before it. */
const BASE = /(?:\{\{\s*site\.(?:base)?url\s*\}\}\/?){1,2}(?=\{%-?\s*(?:post_url|link)\b)/
const LIQUID = /\{%-?(?<liquid>[^]*?)-?%\}|\{\{-?(?<output>[^{}\n]*?)-?\}\}/
/** Kramdown's and Goldmark's classes and ids, and the line that stands for a table of contents. */
const STYLING = /^[*-] .*\n\{:toc\}|\{: *(?:[.#][\w-]|[\w-]+=["'])[^{}\n]*\}|(?<=^#.*) \{#[\w-]+\}$/
const TAGS = new RegExp(
  [RAW, COMMENT, HIGHLIGHT, CODEBLOCK, CODE, SHORTCODE, BASE, LIQUID, STYLING, KRAMDOWN]
    .map(({source}) => source)
    .join('|'),
  'gm',
)
const WORDS = /^(title|caption|text|label|summary|heading|author|attr|description|content)$/

const IS_PICTURE = /\.(jpe?g|png|gif|webp|avif|svg)$/i

/** Code shows a tag by guarding it. */
const unguarded = (code: string) =>
  code
    .replace(/\{%-?\s*(end)?raw\s*-?%\}\n?/g, '')
    .replace(/(?<=\{\{[<%])\/\*([^]*?)\*\/(?=[>%]\}\})/g, '$1')

function fenced(code: string, language = '') {
  const fence = '~'.repeat(Math.max(2, ...(code.match(/~+/g) ?? []).map(({length}) => length)) + 1)
  return `\n${fence}${language}\n${unguarded(code).replace(/^\n|\n[ \t]*$/g, '')}\n${fence}\n`
}

const alone = (html: string) => `\n\n${html}\n\n`

function expandTag(text: string, whole: string, note: Note) {
  const [, name = '', rest = ''] = /^\s*([\w/.-]+)([^]*)$/.exec(text) ?? []
  const attributes = attributesIn(rest.replace(/\/\s*$/, ''))
  const {0: first = '', src, alt, title, caption, attr, id, link} = attributes
  if (name === 'link' && IS_FILE.test(first) && !MARKDOWN.test(first)) return `/${first}`
  if (/^(ref|relref|link|post_url)$/.test(name))
    return `item:${encodeURI(attributes.path ?? first)}`
  if (/^(youtube|vimeo)$/.test(name)) return alone(hostedVideo(name, id ?? first))
  if (/^(video|audio)$/.test(name) && src) return alone(player(src, {title}))
  const picture =
    src ??
    attributes.image_path ??
    [first, attributes[1]].find((each) => IS_PICTURE.test(each ?? ''))
  if (picture && /fig|im(g|age)|picture/.test(`${name} ${first}`)) {
    const words = toHtml([title, caption, attr].filter(Boolean).join(' '))
    return alone(figure(tag('a', {href: link}, tag('img', {src: picture, alt})), words))
  }
  if (!/^(\/|end)/.test(name)) note('code', whole)
  const words = Object.entries(attributes).flatMap(
    ([key, value]) => (WORDS.test(key) && value) || [],
  )
  return words.length > 0 ? alone(words.join('\n\n')) : ''
}

/** Anything but an address stays as it is written, since it may as well be an example. */
function expandOutput(text: string, whole: string, root: string) {
  if (/^\s*site\.(base)?url\s*$/.test(text)) return text.includes('base') ? root : ''
  const [, path] =
    /^\s*["']([^"']*)["']\s*\|\s*(?:relative_url|absolute_url|prepend:\s*site\.)/.exec(text) ?? []
  return path === undefined ? whole : `${root}/${path.replace(/^\//, '')}`
}

export function expandTemplates(text: string, root: string, note: Note) {
  let [result, from] = ['', 0]
  for (const {0: whole, index, groups = {}} of text.matchAll(TAGS)) {
    const {fence, ticks, raw, code, language, shortcode, liquid, output} = groups
    const {listing, lang, opens, spaced} = groups
    result += text.slice(from, index)
    from = index + whole.length
    if (fence || ticks || shortcode?.startsWith('/*')) result += unguarded(whole)
    else if (code !== undefined) result += fenced(code, language)
    else if (listing !== undefined) result += fenced(listing, lang)
    else if (opens) result += `${opens}\n\n`
    else if (spaced) result += `<${spaced}>`
    else if (output !== undefined) result += expandOutput(output, whole, root)
    else
      result +=
        raw ?? ((shortcode ?? liquid) ? expandTag(shortcode ?? liquid ?? '', whole, note) : '')
    if (output && /^\s*(site|page)\.(?!(base)?url\s*$)/.test(output)) note('code', whole)
  }
  return result + text.slice(from)
}

const IMPORT = /^import\s(?:(?<name>\w+)\s+from|[^;'"]*?from)?\s*['"](?<path>[^'"\n]+)['"];?[ \t]*$/
const EXPORT = /^export\s(?:const|let|function|default)\b.*(?:\n.+)*|\{\/\*[^]*?\*\/\}/
const COMPONENT =
  /<(?<closes>\/)?(?<component>[A-Z][\w.]*)(?<props>(?:[^<>{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)>/
const MDX = new RegExp([CODE, IMPORT, EXPORT, COMPONENT].map(({source}) => source).join('|'), 'gm')

/** MDX without its program. A component is read as a tag is, so `<Image src={photo}>` is a picture. */
export function expandComponents(text: string, note: Note) {
  const imported = new Map<string, string>()
  let [result, from] = ['', 0]
  for (const {0: whole, index, groups = {}} of text.matchAll(MDX)) {
    const {fence, ticks, name, path = '', closes, component, props = ''} = groups
    result += text.slice(from, index)
    from = index + whole.length
    if (name) imported.set(name, path)
    if (fence || ticks) result += whole
    if (!component || closes) continue
    const plain = props.replace(
      /\{\s*(?:(\w+)(?:\.src)?|["'`]([^{}]*)["'`])\s*\}/g,
      (_, variable?: string, literal?: string) =>
        `"${literal ?? imported.get(variable ?? '') ?? ''}"`,
    )
    result += expandTag(`${component.toLowerCase()} ${plain}`, `<${component}>`, note)
  }
  return result + text.slice(from)
}
