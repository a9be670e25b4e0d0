import {buffer} from 'node:stream/consumers'
import type {Nodes, Table} from 'mdast'
import {toString} from 'mdast-util-to-string'
import PDFDocument from 'pdfkit'
import {fitsFunnel, FONT_FILES} from './fonts.ts'

const MARGIN = 64
const BODY = 10.5
const INDENT = 16
const PAGE_OF_CELL_TEXT = 2400
const CELL_PADDING = 6
const HEADING_ROOM = 45
const TEXT_ROOM = 75
const HEADING_SIZES = [24, 15, 12]

type Pdf = PDFKit.PDFDocument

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
    pdf.font(bold ? 'bold' : 'text').text(text, options)
  }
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
      defaultStyle: {padding: CELL_PADDING, border: 0.5, borderColor: '#bbb'},
      rowStyles: (row) => (row === 0 ? {backgroundColor: '#eee'} : undefined),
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
      pdf.text(toString(node), left).moveDown(0.35)
    } else if (node.type === 'table') writeTable(pdf, node)
    else writeParagraph(pdf, node, left)
  }
}

function writeFooters(pdf: Pdf, line: string) {
  const {count} = pdf.bufferedPageRange()
  for (let index = 0; index < count; index++) {
    pdf.switchToPage(index)
    pdf.font('text').fontSize(8).fillColor('#555')
    pdf.text(`${line} · Page ${index + 1} of ${count}`, MARGIN, pdf.page.height - MARGIN / 1.5, {
      lineBreak: false,
    })
  }
}

/** A page's text as a PDF with real, selectable text. */
export function pdfOf(text: Nodes, about: {title: string; company: string; url: string}) {
  const info = {Title: about.title, Author: about.company, Creator: 'Pagewright'}
  const pdf = new PDFDocument({
    size: 'LETTER',
    margin: MARGIN,
    bufferPages: true,
    lang: 'en',
    displayTitle: true,
    info,
  })
  const funnel = fitsFunnel(toString(text) + about.company)
  pdf.registerFont('text', (funnel ? FONT_FILES.text : FONT_FILES.wide)())
  pdf.registerFont('bold', (funnel ? FONT_FILES.bold : FONT_FILES.wideBold)())
  pdf.registerFont('heading', (funnel ? FONT_FILES.display : FONT_FILES.wideBold)())
  pdf.font('bold').fontSize(BODY).text(about.company).moveDown(1)
  write(pdf, blocksOf(text, MARGIN))
  writeFooters(pdf, about.url)
  pdf.end()
  return buffer(pdf)
}
