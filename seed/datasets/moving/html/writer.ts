import {textOf, type Passage, type Piece} from './pieces.ts'

/** What the elements around some text make of it. */
export interface Setting extends Pick<Passage, 'style' | 'listItem' | 'level'> {
  marks: string[]
  href?: string
  /** Inside a list's item or a quotation, paragraphs are lines of one block. */
  isJoined?: boolean
}

export const PLAIN: Setting = {style: 'normal', marks: []}

const GAPS = ['', ' ', '\n', '\n\n']
const [SPACE, LINE, PARAGRAPH] = [1, 2, 3]

/** Collects running text into blocks, treating white space as a browser does. */
export class Writer {
  readonly pieces: Piece[] = []
  #open: Passage | undefined
  /** What is owed before the next word. It is dropped if none comes. */
  #gap = 0

  write(value: string, setting: Setting) {
    const collapsed = value.replace(/[ \t\n\r\f]{2,}|[\t\n\r\f]/g, ' ')
    if (collapsed.startsWith(' ')) this.#gap ||= SPACE
    // Editors indent, and keep empty lines open, with non-breaking spaces.
    const startsLine = !this.#open || this.#gap >= LINE
    const text = (startsLine ? collapsed.trimStart() : collapsed).replace(/^ | $/g, '')
    if (!text) return
    if (this.#gap === PARAGRAPH && !setting.isJoined) this.end()
    this.#append(text, setting)
    this.#gap = collapsed.endsWith(' ') ? SPACE : 0
  }

  #append(text: string, {style, listItem, level, marks, href}: Setting) {
    this.#open ??= {type: 'text', style, listItem, level, spans: []}
    const {spans} = this.#open
    const last = spans.at(-1)
    const gap = last ? (GAPS[this.#gap] ?? '') : ''
    if (last && last.href === href && last.marks.join() === marks.join()) last.text += gap + text
    else if (last && !last.href && last.marks.length === 0) {
      last.text += gap
      spans.push({text, marks, href})
    } else if (gap && (href || marks.length > 0)) {
      const shared = marks.filter((mark) => last?.marks.includes(mark))
      spans.push({text: gap, marks: shared, href: last?.href === href ? href : undefined})
      spans.push({text, marks, href})
    } else spans.push({text: gap + text, marks, href})
  }

  /** Two in a row end the paragraph. */
  breakLine() {
    this.#gap = this.#gap >= LINE ? PARAGRAPH : LINE
  }

  /** At either edge of an element that is a block. */
  part({isJoined}: Setting) {
    if (isJoined) this.#gap = Math.max(this.#gap, LINE)
    else this.end()
  }

  end() {
    const passage = this.#open
    this.#open = undefined
    this.#gap = 0
    if (!passage) return
    const text = textOf(passage).trim()
    const isLoneAddress =
      /^https?:\/\/\S+$/.test(text) &&
      passage.style === 'normal' &&
      !passage.listItem &&
      passage.spans.every(({href = text, marks}) => href === text && !marks.includes('code'))
    this.pieces.push(isLoneAddress ? {type: 'player', src: text} : passage)
  }

  add(pieces: Piece[]) {
    if (pieces.length > 0) this.end()
    for (const piece of pieces) this.pieces.push(piece)
  }
}
