import type {Roles} from '../../../schemas/theme/palette.ts'

export const MARGIN = 64
export const BODY = 10.5
export const CELL = {size: BODY - 1, padding: 6, border: 0.5}

export type Pdf = PDFKit.PDFDocument & {colors: Roles}

export type Role = 'text' | 'bold' | 'heading'

export interface Run {
  text: string
  bold?: boolean
  link?: string
}

interface Style {
  role: Role
  size: number
  color: string
}

/** Puts text on a PDF. Each `start` is measured from the edge of the page at which lines start. */
export interface Pen {
  /** These three wrap, and move down the page. */
  paragraph: (runs: Run[], start: number) => void
  block: (text: string, style: Style, start: number) => void
  /** The first row is the header. All must fit on this page. */
  table: (rows: string[][]) => void
  /** One line, which moves nothing. */
  label: (text: string, style: Style, start: number, top: number) => void
  heightOfCell: (text: string, width: number) => number
}

/** Starts a new page if fewer than `needed` points are left on this one. */
export const keepRoom = (pdf: Pdf, needed: number) =>
  pdf.y > pdf.page.maxY() - needed && pdf.addPage()

/** pdfkit's own layout, for text that runs from left to right in one font. */
export function plainPen(pdf: Pdf): Pen {
  const styled = ({role, size, color}: Style) => pdf.font(role).fontSize(size).fillColor(color)
  return {
    paragraph(runs, start) {
      pdf.fontSize(BODY).x = start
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
    },
    block: (text, style, start) => void styled(style).text(text, start),
    table(data) {
      pdf.x = MARGIN
      pdf.table({
        defaultStyle: {
          padding: CELL.padding,
          border: CELL.border,
          borderColor: pdf.colors.fieldLine,
          textColor: pdf.colors.ink,
        },
        rowStyles: (row) => (row === 0 ? {backgroundColor: pdf.colors.tinted} : undefined),
        data,
      })
    },
    label(text, style, start, top) {
      const {y} = pdf
      styled(style).text(text, start, top, {lineBreak: false})
      pdf.y = y
    },
    heightOfCell: (text, width) =>
      pdf.font('text').fontSize(CELL.size).heightOfString(text, {width}),
  }
}
