import {buffer} from 'node:stream/consumers'
import type {Nodes, Table} from 'mdast'
import {toString} from 'mdast-util-to-string'
import PDFDocument from 'pdfkit'
import type {Roles} from '../../../schemas/theme/palette.ts'
import type {Looks, Theme} from '../../../schemas/theme/theme.ts'
import type {Embedded} from '../base/embed-picture.ts'
import {isWestern, printFontsOf, wideFont} from './fonts.ts'

const MARGIN = 64
const BODY = 10.5
const INDENT = 16
const PAGE_OF_CELL_TEXT = 2400
const CELL_PADDING = 6
const HEADING_ROOM = 45
const TEXT_ROOM = 75
const HEADING_SIZES = [24, 15, 12]

const LOGO = {height: 22, mostWidth: 140, gap: 8}

type Pdf = PDFKit.PDFDocument & {colors: Roles}

interface Run {
  text: string
  bold?: boolean
  link?: string
}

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

function writeParagraph(pdf: Pdf, node: Nodes, left: number) {
  const runs = runsOf(node).filter(({text}) => text)
  pdf.fontSize(BODY).x = left
  for (const [index, {text, bold, link}] of runs.entries()) {
    if (text === '\n') continue
    const options = {
      continued: (runs[index + 1]?.text ?? '\n') !== '\n',
      link: link ?? null,
      underline: Boolean(link),
      lineGap: 2.5,
    }
    pdf.fillColor(link ? pdf.colors.link : pdf.colors.ink)
    pdf.font(bold ? 'bold' : 'text').text(text, options)
  }
  pdf.fillColor(pdf.colors.ink)
  if (runs.length > 0) pdf.moveDown(0.55)
}

/** Starts a new page if fewer than `needed` points are left on this one. */
const keepRoom = (pdf: Pdf, needed: number) => pdf.y > pdf.page.maxY() - needed && pdf.addPage()

function writeTable(pdf: Pdf, {children: rows}: Table) {
  const [head = [], ...body] = rows.map(({children}) => children.map((cell) => toString(cell)))
  // A cell cannot run over to the next page, so a table with a long one is written out as paragraphs.
  if ([head, ...body].flat().some(({length}) => length > PAGE_OF_CELL_TEXT / head.length)) {
    const lines = body.flatMap((row) => row.map((cell, column) => `${head[column]}: ${cell}`))
    for (const value of body.length > 0 ? lines : head)
      writeParagraph(pdf, {type: 'text', value}, MARGIN)
    return
  }
  pdf.font('text').fontSize(BODY - 1)
  const width = (pdf.page.width - 2 * MARGIN) / head.length - 2 * CELL_PADDING
  const heightOf = (row: string[] = []) =>
    Math.max(0, ...row.map((cell) => pdf.heightOfString(cell, {width}))) + 2 * CELL_PADDING + 1
  // A page at a time, so that each part has the header.
  do {
    keepRoom(pdf, heightOf(head) + heightOf(body[0]))
    let room = pdf.page.maxY() - pdf.y - heightOf(head)
    const beyond = body.findIndex((row) => (room -= heightOf(row)) < 0)
    pdf.x = MARGIN
    pdf.table({
      defaultStyle: {
        padding: CELL_PADDING,
        border: 0.5,
        borderColor: pdf.colors.fieldLine,
        textColor: pdf.colors.ink,
      },
      rowStyles: (row) => (row === 0 ? {backgroundColor: pdf.colors.tinted} : undefined),
      data: [head, ...body.splice(0, beyond < 0 ? body.length : Math.max(1, beyond))],
    })
    if (body.length > 0) pdf.addPage()
  } while (body.length > 0)
  pdf.moveDown(1)
}

interface Block {
  node: Nodes
  left: number
  marker?: string
}

function blocksOf(node: Nodes, left: number): Block[] {
  if (node.type === 'list') {
    return node.children.flatMap((item, index) => {
      // A list of cards or steps has titles of its own, and needs no markers.
      if (item.children.some(({type}) => type === 'heading')) return blocksOf(item, left)
      const [first, ...rest] = blocksOf(item, left + INDENT)
      return first ? [{...first, marker: node.ordered ? `${index + 1}.` : '•'}, ...rest] : []
    })
  }
  if (!('children' in node) || ['heading', 'paragraph', 'table'].includes(node.type))
    return [{node, left}]
  const inner = node.type === 'blockquote' ? left + INDENT : left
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
  for (const [index, {node, left, marker}] of blocks.entries()) {
    if (marker) {
      keepRoom(pdf, 40)
      const {y} = pdf
      pdf
        .font('text')
        .fontSize(BODY)
        .text(marker, left - INDENT, y, {lineBreak: false})
      pdf.y = y
    }
    if (node.type === 'heading') {
      keepRoom(pdf, roomFor(blocks, index))
      if (node.depth < 3) pdf.outline.addItem(toString(node))
      pdf
        .moveDown(node.depth === 1 ? 0 : 0.7)
        .font('heading')
        .fontSize(HEADING_SIZES[node.depth - 1] ?? BODY)
      pdf.fillColor(node.depth === 1 ? pdf.colors.emphasis : pdf.colors.ink)
      pdf.text(toString(node), left).moveDown(0.35).fillColor(pdf.colors.ink)
    } else if (node.type === 'table') writeTable(pdf, node)
    else writeParagraph(pdf, node, left)
  }
}

function writeFooters(pdf: Pdf, line: string) {
  const {count} = pdf.bufferedPageRange()
  for (let index = 0; index < count; index++) {
    pdf.switchToPage(index)
    pdf.font('text').fontSize(8).fillColor(pdf.colors.muted)
    pdf.text(`${line} · Page ${index + 1} of ${count}`, MARGIN, pdf.page.height - MARGIN / 1.5, {
      lineBreak: false,
    })
  }
}

interface About {
  title: string
  company: string
  url: string
  logo: Embedded | undefined
  theme: Theme
  looks: Looks
}

function writeLetterhead(pdf: Pdf, {company, logo}: About) {
  const width = logo ? Math.min(LOGO.mostWidth, (LOGO.height * logo.width) / logo.height) : 0
  if (logo) pdf.image(logo.png, MARGIN, MARGIN, {fit: [width, LOGO.height], valign: 'center'})
  pdf.font('bold').fontSize(BODY).fillColor(pdf.colors.ink)
  const top = MARGIN + (LOGO.height - pdf.currentLineHeight()) / 2
  pdf.text(company, MARGIN + (logo ? width + LOGO.gap : 0), top).moveDown(2)
}

async function wideFonts() {
  const bold = await wideFont('bold')
  return {text: await wideFont('regular'), bold, heading: bold}
}

/** A page's text as a PDF with real, selectable text. Paper is light, whatever the site's scheme. */
export async function pdfOf(text: Nodes, about: About) {
  const info = {Title: about.title, Author: about.company, Creator: 'Pagewright'}
  const document = new PDFDocument({
    size: 'LETTER',
    margin: MARGIN,
    bufferPages: true,
    lang: 'en',
    displayTitle: true,
    info,
  })
  const pdf = Object.assign(document, {colors: about.theme.palette.light})
  const fonts = isWestern(toString(text) + about.company)
    ? await printFontsOf(about.theme, about.looks)
    : await wideFonts()
  for (const [name, file] of Object.entries(fonts)) pdf.registerFont(name, file)
  writeLetterhead(pdf, about)
  write(pdf, blocksOf(text, MARGIN))
  writeFooters(pdf, about.url)
  pdf.end()
  return buffer(pdf)
}
