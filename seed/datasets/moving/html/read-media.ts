import type {Element} from 'hast'
import {decodePath} from '../../../../schemas/rules/paths.ts'
import {attributeOf, childrenOf, findIn, hasClass, sourceTextOf, type Reading} from './elements.ts'
import {isPassage, linksIn, plainTextOf, type Piece} from './pieces.ts'

const LONGEST_FALLBACK = 200

const isCaption = (element: Element) =>
  element.tagName === 'figcaption' || hasClass(element, /^(wp-caption-(text|dd)|gallery-caption)$/)

export function readPicture(image: Element, {setting}: Reading): Piece[] {
  // A script that loads pictures late keeps the real address aside.
  const src = attributeOf(image, 'dataSrc', 'dataLazySrc', 'dataOriginal', 'src')
  const isCounter = ['width', 'height'].every((name) =>
    /^[01]$/.test(attributeOf(image, name) ?? ''),
  )
  if (!src || isCounter) return []
  return [{type: 'picture', src, alt: attributeOf(image, 'alt'), href: setting.href}]
}

export function backgroundOf(element: Element): Piece[] {
  const style = attributeOf(element, 'style') ?? ''
  const [, src] = /background(?:-image)?:[^;]*url\(\s*["']?([^"')]+)/i.exec(style) ?? []
  return src && hasClass(element, /^wp-block-cover/) ? [{type: 'picture', src}] : []
}

/** A few words inside are for browsers that cannot play it. More mean that it was never closed. */
function textWithin(element: Element, {read, note}: Reading) {
  const children = element.children.filter(
    (child) =>
      child.type !== 'element' ||
      !/^(embed|object)$/.test(child.tagName) ||
      sourceTextOf(child).trim(),
  )
  const words = sourceTextOf(element).trim()
  if (words.length > LONGEST_FALLBACK) return read(children)
  if (words) note('removed', `what stood in for a player: ${words}`)
  return []
}

/** A site's own Flash player was told in its address which file to play. */
function playedBy(src: string) {
  const [, file] =
    /\.swf\?(?:.*&)?(?:mp3|son|file|soundFile)=([^&]+\.\w{3,4})(?:&|$)/.exec(src) ?? []
  return file ? decodePath(file) : src
}

export function readPlayer(element: Element, reading: Reading): Piece[] {
  const {note} = reading
  const movie = childrenOf(element, 'param').find((each) =>
    /^(movie|src|url)$/i.test(attributeOf(each, 'name') ?? ''),
  )
  const inner = findIn(element, /^(source|embed)$/)
  const src =
    attributeOf(element, 'dataSrc', 'src', 'data') ??
    (movie && attributeOf(movie, 'value')) ??
    (inner && attributeOf(inner, 'src'))
  if (findIn(element, /^track$/)) note('removed', `the subtitles of ${src}`)
  if (!src) note('removed', `<${element.tagName}>`)
  const [title, poster] = ['title', 'poster'].map((name) => attributeOf(element, name))
  const rest = textWithin(element, reading)
  return src ? [{type: 'player', src: playedBy(src), title, poster}, ...rest] : rest
}

export function readFigure(figure: Element, {read}: Reading): Piece[] {
  const {captions = [], rest = []} = Object.groupBy(figure.children, (child) =>
    child.type === 'element' && isCaption(child) ? 'captions' : 'rest',
  )
  const [pieces, words] = [read(rest), read(captions)]
  const [only] = pieces
  const takesCaption = pieces.length === 1 && (only?.type === 'picture' || only?.type === 'player')
  // A caption holds no links, so a credit that has one becomes a paragraph.
  const isPlain = words.every(isPassage) && linksIn(words).length === 0
  return takesCaption && isPlain && words.length > 0 && !only.caption
    ? [{...only, caption: plainTextOf(words)}]
    : [...pieces, ...words]
}

export function readGallery(gallery: Element, {read}: Reading): Piece[] {
  const pieces = read(gallery.children)
  const pictures = pieces.filter((piece) => piece.type === 'picture')
  if (pictures.length < 2) return pieces
  return [{type: 'gallery', pictures}, ...pieces.filter((piece) => piece.type !== 'picture')]
}
