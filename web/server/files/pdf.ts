import {buffer} from 'node:stream/consumers'
import type {Nodes, Table} from 'mdast'
import {toString} from 'mdast-util-to-string'
import PDFDocument from 'pdfkit'
import {say} from '../../../schemas/languages/say.ts'
import {decodePath} from '../../../schemas/rules/paths.ts'
import type {Direction} from '../../../schemas/theme/letters.ts'
import type {Theme} from '../../../schemas/theme/theme.ts'
import type {Embedded} from '../base/embed-picture.ts'
import {isSimple, type Fonts} from './fonts.ts'
import {BODY, CELL, keepRoom, MARGIN, type Pdf as Paper, type Pen, type Run} from './pdf-pen.ts'
import {typeFor} from './pdf-type.ts'

const INDENT = 16
const PAGE_OF_CELL_TEXT = 2400
const HEADING_ROOM = 45
const TEXT_ROOM = 75
const HEADING_SIZES = [24, 15, 12]

const LOGO = {height: 22, mostWidth: 140, gap: 8}

type Pdf = Paper & {pen: Pen}

/** Pictures are not drawn, so neither are their descriptions. */
const textOf = (node: Nodes) => toString(node, {includeImageAlt: false})

function runsOf(node: Nodes, style: Omit<Run, 'text'> = {}): Run[] {
  if (node.type === 'break') return [{text: '\n'}]
  if (node.type === 'image') return []
  if (!('children' in node)) return [{text: toString(node), ...style}]
  const inner = {
    bold: style.bold || node.type === 'strong',
    link: node.type === 'link' ? node.url : style.link,
  }
  return node.children.flatMap((child) => runsOf(child, inner))
}

function writeParagraph(pdf: Pdf, node: Nodes, start: number) {
  const runs = runsOf(node).filter(({text}) => text)
  pdf.pen.paragraph(runs, start)
  pdf.fillColor(pdf.colors.ink)
  if (runs.length > 0) pdf.moveDown(0.55)
}

function writeTable(pdf: Pdf, {children: rows}: Table) {
  const [head = [], ...body] = rows.map(({children}) => children.map((cell) => textOf(cell)))
  const width = (pdf.page.width - 2 * MARGIN) / head.length - 2 * CELL.padding
  const heights = new Map<string[] | undefined, number>()
  function heightOf(row: string[] | undefined) {
    const height =
      heights.get(row) ??
      Math.max(0, ...(row ?? []).map((cell) => pdf.pen.heightOfCell(cell, width)))
    heights.set(row, height)
    return height + 2 * CELL.padding + 1
  }
  const isTooLong = (row: string[]) =>
    row.some(({length}) => length > PAGE_OF_CELL_TEXT / head.length) ||
    heightOf(head) + heightOf(row) > pdf.page.maxY() - MARGIN
  // A cell cannot run over to the next page, so a table with a long one is written out as paragraphs.
  if ([head, ...body].some(isTooLong)) {
    const lines = body.flatMap((row) => row.map((cell, column) => `${head[column]}: ${cell}`))
    for (const value of body.length > 0 ? lines : head)
      writeParagraph(pdf, {type: 'text', value}, MARGIN)
    return
  }
  // A page at a time, so that each part has the header.
  do {
    keepRoom(pdf, heightOf(head) + heightOf(body[0]))
    let room = pdf.page.maxY() - pdf.y - heightOf(head)
    const beyond = body.findIndex((row) => (room -= heightOf(row)) < 0)
    pdf.pen.table([head, ...body.splice(0, beyond < 0 ? body.length : Math.max(1, beyond))])
    if (body.length > 0) pdf.addPage()
  } while (body.length > 0)
  pdf.moveDown(1)
}

interface Block {
  node: Nodes
  start: number
  marker?: string
}

function blocksOf(node: Nodes, start: number): Block[] {
  if (node.type === 'list') {
    return node.children.flatMap((item, index) => {
      // A list of cards or steps has titles of its own, and needs no markers.
      if (item.children.some(({type}) => type === 'heading')) return blocksOf(item, start)
      const [first, ...rest] = blocksOf(item, start + INDENT)
      return first ? [{...first, marker: node.ordered ? `${index + 1}.` : '•'}, ...rest] : []
    })
  }
  if (!('children' in node) || ['heading', 'paragraph', 'table'].includes(node.type))
    return [{node, start}]
  const inner = node.type === 'blockquote' ? start + INDENT : start
  return node.children.flatMap((child) => blocksOf(child, inner))
}

/** The room that a heading needs: for itself, any headings right under it, and the start of their text. */
function roomFor(blocks: Block[], index: number): number {
  const depthAt = (at: number) => {
    const node = blocks[at]?.node
    return node?.type === 'heading' ? node.depth : 0
  }
  const under = [1, 2].find((step) => depthAt(index + step) > depthAt(index))
  return under ? HEADING_ROOM * under + roomFor(blocks, index + under) : HEADING_ROOM + TEXT_ROOM
}

function write(pdf: Pdf, blocks: Block[]) {
  const {ink, emphasis} = pdf.colors
  for (const [index, {node, start, marker}] of blocks.entries()) {
    if (marker) {
      keepRoom(pdf, 40)
      pdf.pen.label(marker, {role: 'text', size: BODY, color: ink}, start - INDENT, pdf.y)
    }
    if (node.type === 'heading') {
      keepRoom(pdf, roomFor(blocks, index))
      if (node.depth < 3) pdf.outline.addItem(toString(node))
      const size = HEADING_SIZES[node.depth - 1] ?? BODY
      pdf.moveDown(node.depth === 1 ? 0 : 0.7)
      pdf.pen.block(
        textOf(node),
        {role: 'heading', size, color: node.depth === 1 ? emphasis : ink},
        start,
      )
      pdf.moveDown(0.35).fillColor(ink)
    } else if (node.type === 'table') writeTable(pdf, node)
    else writeParagraph(pdf, node, start)
  }
}

interface About {
  title: string
  company: string
  url: string
  logo: Embedded | undefined
  theme: Theme
  language: string
  direction: Direction
  /** The message for “Page 1 of 3”. */
  place: string
}

function footerOf({url, language, direction, place}: About, page: number, pages: number) {
  // Percent-encoded, a few words of another script would fill the line.
  const readable = decodePath(url)
  const address = direction === 'ltr' && isSimple(readable) ? url : `\u2066${readable}\u2069`
  return `${address} · ${say(language, place, {page, pages})}`
}

function writeFooters(pdf: Pdf, about: About) {
  const {count} = pdf.bufferedPageRange()
  const style = {role: 'text', size: 8, color: pdf.colors.muted} as const
  for (let index = 0; index < count; index++) {
    pdf.switchToPage(index)
    pdf.pen.label(footerOf(about, index + 1, count), style, MARGIN, pdf.page.height - MARGIN / 1.5)
  }
}

function writeLetterhead(pdf: Pdf, {company, logo, direction}: About) {
  const width = logo ? Math.min(LOGO.mostWidth, (LOGO.height * logo.width) / logo.height) : 0
  const left = direction === 'rtl' ? pdf.page.width - MARGIN - width : MARGIN
  if (logo) pdf.image(logo.png, left, MARGIN, {fit: [width, LOGO.height], valign: 'center'})
  pdf.y = MARGIN + (LOGO.height - pdf.font('bold').fontSize(BODY).currentLineHeight()) / 2
  const style = {role: 'bold', size: BODY, color: pdf.colors.ink} as const
  pdf.pen.block(company, style, MARGIN + (logo ? width + LOGO.gap : 0))
  pdf.moveDown(2)
}

/** All that will be drawn. The footers have each of the language's digits. */
function drawnIn(text: Nodes, about: About) {
  const footers = Array.from({length: 10}, (_, digit) => footerOf(about, digit, digit))
  return [textOf(text), about.company, '•', ...footers].join(' ')
}

/** A page's text as a PDF with real, selectable text. Paper is light, whatever the site's scheme. */
export async function pdfOf(text: Nodes, about: About, fonts: Fonts) {
  const type = await typeFor(drawnIn(text, about), about, fonts)
  if ('missing' in type) return type
  const info = {Title: about.title, Author: about.company, Creator: 'Pagewright'}
  const document = new PDFDocument({
    size: 'LETTER',
    margin: MARGIN,
    bufferPages: true,
    lang: about.language,
    displayTitle: true,
    info,
  })
  for (const [name, file] of Object.entries(type.files)) document.registerFont(name, file)
  const paper = Object.assign(document, {colors: about.theme.palette.light})
  const pdf = Object.assign(paper, {pen: type.penFor(paper)})
  writeLetterhead(pdf, about)
  write(pdf, blocksOf(text, MARGIN))
  writeFooters(pdf, about)
  pdf.end()
  return buffer(pdf)
}
