import {buffer} from 'node:stream/consumers'
import type {List, Nodes, Table} from 'mdast'
import {toString} from 'mdast-util-to-string'
import PDFDocument from 'pdfkit'
import {fitsFunnel, FONT_FILES} from './fonts.ts'

const MARGIN = 64
const BODY = 10.5
const INDENT = 16
const PAGE_OF_CELL_TEXT = 2400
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

function writeList(pdf: Pdf, list: List, left: number) {
  for (const [index, item] of list.children.entries()) {
    keepRoom(pdf, 40)
    // A list of cards or steps has titles of its own, and needs no markers.
    const isPlain = !item.children.some(({type}) => type === 'heading')
    const {y} = pdf
    if (isPlain)
      pdf
        .font('text')
        .fontSize(BODY)
        .text(list.ordered ? `${index + 1}.` : '•', left, y, {lineBreak: false})
    pdf.y = y
    write(pdf, item, isPlain ? left + INDENT : left)
  }
}

function writeTable(pdf: Pdf, {children: rows}: Table) {
  keepRoom(pdf, 80)
  const cells = rows.flatMap(({children}) => children)
  // A cell cannot run over to the next page, so a table with a long one is written out as paragraphs.
  const longest = PAGE_OF_CELL_TEXT / (rows[0]?.children.length ?? 1)
  if (cells.some((cell) => toString(cell).length > longest)) {
    for (const cell of cells) writeParagraph(pdf, cell, MARGIN)
    return
  }
  pdf.font('text').fontSize(BODY - 1).x = MARGIN
  pdf.table({
    defaultStyle: {padding: 6, border: 0.5, borderColor: '#bbb'},
    rowStyles: (row) => (row === 0 ? {backgroundColor: '#eee'} : undefined),
    data: rows.map(({children}) => children.map((cell) => toString(cell))),
  })
  pdf.moveDown(1)
}

function write(pdf: Pdf, node: Nodes, left: number): void {
  if (node.type === 'heading') {
    keepRoom(pdf, 90)
    pdf
      .moveDown(node.depth === 1 ? 0 : 0.7)
      .font('heading')
      .fontSize(HEADING_SIZES[node.depth - 1] ?? BODY)
    pdf.text(toString(node), left).moveDown(0.35)
  } else if (node.type === 'list') writeList(pdf, node, left)
  else if (node.type === 'table') writeTable(pdf, node)
  else if (node.type === 'paragraph' || !('children' in node)) writeParagraph(pdf, node, left)
  else
    for (const child of node.children)
      write(pdf, child, node.type === 'blockquote' ? left + INDENT : left)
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
  write(pdf, text, MARGIN)
  writeFooters(pdf, about.url)
  pdf.end()
  return buffer(pdf)
}
