import type {Element} from 'hast'
import {attributeOf, childrenOf, findIn, hasClass, sourceTextOf, type Reading} from './elements.ts'
import {isPassage, passageOf, plainTextOf, type Piece} from './pieces.ts'
import {readFigure, readGallery, readPicture, readPlayer} from './read-media.ts'
import {readTable} from './read-table.ts'

type Reader = (element: Element, reading: Reading) => Piece[]

/** Highlighters each have their own way to name it. */
function languageOf(element: Element) {
  const classes = attributeOf(element, 'className') ?? ''
  const [, named] = /(?:language-|lang[-:]|brush:\s*)([\w+#-]+)/.exec(classes) ?? []
  return named ?? attributeOf(element, 'dataLanguage', 'dataLang', 'dataEnlighterLanguage', 'lang')
}

const readCode: Reader = (element) => {
  const code = sourceTextOf(element).replace(/^\n+/, '').trimEnd()
  const inner = findIn(element, /^code$/)
  const language = languageOf(element) ?? (inner && languageOf(inner))
  return code ? [{type: 'code', code, language}] : []
}

const readVerse: Reader = (element) => {
  const text = sourceTextOf(element).trim()
  return text ? [passageOf(text)] : []
}

const readButton: Reader = (element, {read}) => {
  const [pieces, href] = [read(element.children), attributeOf(element, 'href')]
  const label = pieces.every(isPassage) && plainTextOf(pieces)
  return href && label ? [{type: 'button', href, label}] : pieces
}

/** WordPress shows one file as a preview, a link and a button. */
const readFile: Reader = (element, {read}) => {
  const links = childrenOf(element, 'a')
  const href = links[0] && attributeOf(links[0], 'href')
  const label = links.map((link) => plainTextOf(read(link.children))).join(' · ')
  return href && label ? [{type: 'button', href, label}] : read(element.children)
}

const leaveOut: Reader = (element, {note}) => {
  const what = attributeOf(element, 'src') ?? sourceTextOf(element).trim()
  note('removed', `<${element.tagName}> ${what}`)
  return []
}

const BY_TAG = new Map<string, Reader>([
  ['img', readPicture],
  ['figure', readFigure],
  ['table', readTable],
  ['pre', readCode],
  ['xmp', readCode],
  ...['iframe', 'video', 'audio', 'object', 'embed'].map((tag) => [tag, readPlayer] as const),
  ...['script', 'style', 'template', 'svg', 'canvas', 'applet'].map((t) => [t, leaveOut] as const),
])

const BY_CLASS: [RegExp, Reader][] = [
  [/^(gallery|tiled-gallery|wp-block-(gallery|jetpack-(tiled-gallery|slideshow)))$/, readGallery],
  [/^(wp-caption|gallery-item)$/, readFigure],
  [/^wp-block-button__link$/, readButton],
  [/^wp-block-file$/, readFile],
  [/^wp-block-verse$/, readVerse],
]

/** The reader of an element that is more than a wrapper around text. */
export function readerOf(element: Element): Reader | undefined {
  const {tagName, properties} = element
  if (tagName === 'code' && sourceTextOf(element).trim().includes('\n')) return readCode
  const isClassed = properties.className && tagName !== 'img'
  const byClass = isClassed ? BY_CLASS.find(([name]) => hasClass(element, name)) : undefined
  return byClass?.[1] ?? BY_TAG.get(tagName)
}
