import {withoutLostPictographs, type Direction} from '../../../schemas/theme/letters.ts'
import {BODY, CELL, keepRoom, MARGIN, type Pdf, type Pen, type Role} from './pdf-pen.ts'
import {hasLetterIn, type Typeface} from './typefaces.ts'
import {typeset, type Line, type Piece} from './typeset.ts'

/** In ems, and the same for every font, so that lines of mixed scripts are evenly spaced. */
const LINE_HEIGHT = 1.5
const BASELINE = 1.05

interface Place {
  start: number
  top: number
  size: number
  color: string
}

/** Some scripts draw a vowel before its consonant, and a copy of such glyphs would be misspelt. */
const REORDERS = /[\u0900-\u0dff\u1000-\u109f\u1780-\u17ff]/

/** For any script, in either direction, with fallback fonts. */
export function typesetPen(pdf: Pdf, faces: Record<Role, Typeface[]>, direction: Direction): Pen {
  const leftOf = (start: number, width: number) =>
    direction === 'rtl' ? pdf.page.width - start - width : start

  function linesOf(runs: {text: string; role: Role; link?: string}[], size: number, width: number) {
    const spans = runs.map(({text, role, link}) => ({
      text: withoutLostPictographs(text, hasLetterIn(faces[role])),
      faces: faces[role],
      link,
    }))
    return typeset(spans, {size, width, direction})
  }

  function drawPiece({text, face, link, width}: Piece, left: number, {top, size, color}: Place) {
    const [baseline, isSpelt] = [top + BASELINE * size, REORDERS.test(text)]
    pdf.font(face.file, size).fillColor(link ? pdf.colors.link : color)
    if (isSpelt) pdf.markContent('Span', {actual: text})
    pdf.text(text, left, baseline, {lineBreak: false, baseline: 'alphabetic'})
    if (isSpelt) pdf.endMarkedContent()
    if (!link) return
    pdf.rect(left, baseline + size / 5, width, 0.5).fill()
    pdf.link(left, top, width, LINE_HEIGHT * size, link)
  }

  function drawLine({pieces, width}: Line, place: Place) {
    const {y} = pdf
    for (const piece of pieces) drawPiece(piece, leftOf(place.start, width) + piece.x, place)
    // The space between blocks is measured in the current font.
    pdf.font('text').y = y
  }

  function flow(runs: Parameters<typeof linesOf>[0], place: Omit<Place, 'top'>) {
    for (const line of linesOf(runs, place.size, pdf.page.width - MARGIN - place.start)) {
      keepRoom(pdf, LINE_HEIGHT * place.size)
      drawLine(line, {...place, top: pdf.y})
      pdf.y += LINE_HEIGHT * place.size
    }
  }

  const cellOf = (text: string, width: number) => linesOf([{text, role: 'text'}], CELL.size, width)
  const heightOf = ({length}: Line[]) => length * LINE_HEIGHT * CELL.size

  function drawRow(row: string[], width: number, isHeader: boolean) {
    const {size, padding, border} = CELL
    const cells = row.map((text) => cellOf(text, width - 2 * padding))
    const height = Math.max(...cells.map(heightOf)) + 2 * padding
    for (const [column, lines] of cells.entries()) {
      const start = MARGIN + column * width
      pdf.lineWidth(border).rect(leftOf(start, width), pdf.y, width, height)
      if (isHeader) pdf.fillAndStroke(pdf.colors.tinted, pdf.colors.fieldLine)
      else pdf.stroke(pdf.colors.fieldLine)
      for (const [index, line] of lines.entries()) {
        const top = pdf.y + padding + index * LINE_HEIGHT * size
        drawLine(line, {start: start + padding, top, size, color: pdf.colors.ink})
      }
    }
    pdf.y += height
  }

  return {
    paragraph: (runs, start) =>
      flow(
        runs.map((run) => ({...run, role: run.bold ? 'bold' : 'text'})),
        {start, size: BODY, color: pdf.colors.ink},
      ),
    block: (text, {role, ...style}, start) => flow([{text, role}], {...style, start}),
    table(rows) {
      const width = (pdf.page.width - 2 * MARGIN) / (rows[0]?.length ?? 1)
      for (const [index, row] of rows.entries()) drawRow(row, width, index === 0)
    },
    label(text, {role, ...style}, start, top) {
      for (const line of linesOf([{text, role}], style.size, Infinity))
        drawLine(line, {...style, start, top})
    },
    heightOfCell: (text, width) => heightOf(cellOf(text, width)),
  }
}
