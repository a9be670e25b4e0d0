import type {Element, RootContent} from 'hast'
import {fromHtml} from 'hast-util-from-html'
import type {Note} from '../report.ts'
import {attributeOf, hasClass, sourceTextOf} from './elements.ts'
import {plainTextOf, type Piece} from './pieces.ts'
import {readerOf} from './read-blocks.ts'
import {backgroundOf} from './read-media.ts'
import {repaired} from './repair.ts'
import {BLOCKS, blockSettingOf, isHeading, marked, smallDigitsOf} from './settings.ts'
import {PLAIN, Writer, type Setting} from './writer.ts'

/** The text that an element stands for, if it has none of its own to show. */
function standInFor(element: Element) {
  const {tagName, properties} = element
  if (tagName === 'img' && hasClass(element, /^(wp-smiley|emoji)$/))
    return attributeOf(element, 'alt') ?? ''
  if (tagName === 'input' && properties.type === 'checkbox') return properties.checked ? '☑' : '☐'
  const isSmall = tagName === 'sup' || tagName === 'sub'
  return isSmall ? smallDigitsOf(tagName, sourceTextOf(element).trim()) : undefined
}

function visit(node: RootContent, outer: Setting, writer: Writer, note: Note) {
  if (node.type === 'text') writer.write(node.value, outer)
  if (node.type !== 'element') return
  const {tagName} = node
  if (tagName === 'br') return writer.breakLine()
  const standIn = standInFor(node)
  if (standIn !== undefined) return writer.write(standIn, outer)
  const reader = readerOf(node)
  if (reader) {
    const inner = {...PLAIN, href: outer.href}
    const read = (nodes: RootContent[]) => readNodes(nodes, inner, note)
    return writer.add(reader(node, {setting: outer, note, read}))
  }

  if (tagName === 'form') note('removed', 'a form, whose words are kept')
  if (/display:\s*none/i.test(attributeOf(node, 'style') ?? '') && sourceTextOf(node).trim())
    note('changed', `hidden text now shows: ${sourceTextOf(node)}`)
  writer.add(backgroundOf(node))
  const own = blockSettingOf(node, outer)
  const isSource = tagName === 'cite' && outer.style === 'blockquote'
  const isBlock = BLOCKS.has(tagName) || isHeading(node)
  function edge() {
    if (own) writer.end()
    else if (isBlock) writer.part(outer)
    else if (tagName === 'q') writer.write('"', outer)
  }
  const setting = marked(node, own ?? outer)
  if (isSource) writer.write(' ', outer)
  edge()
  for (const child of node.children) visit(child, setting, writer, note)
  edge()
}

function readNodes(nodes: RootContent[], setting: Setting, note: Note) {
  const writer = new Writer()
  for (const node of nodes) visit(node, setting, writer, note)
  writer.end()
  return writer.pieces
}

/** Any HTML as blocks. An element that is not known gives way to its text, so no markup survives. */
export const readHtml = (html: string, note: Note): Piece[] =>
  readNodes(fromHtml(repaired(html), {fragment: true}).children, PLAIN, note)

/** The words of some HTML, on one line. */
export const wordsOf = (html: string) =>
  /[<&]/.test(html)
    ? plainTextOf(readHtml(html, () => {}))
    : html.replace(/[ \t\r\n]+/g, ' ').trim()
