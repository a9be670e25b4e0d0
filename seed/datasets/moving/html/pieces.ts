// Text on its way in: the site's blocks, with addresses that are still the old site's.

export interface Span {
  text: string
  marks: string[]
  href?: string
}

export interface Passage {
  type: 'text'
  style: string
  listItem?: 'bullet' | 'number'
  level?: number
  spans: Span[]
}

export interface Picture {
  type: 'picture'
  src: string
  alt?: string
  caption?: string
  href?: string
}

/** A video, a sound, or a frame that shows another site. */
export interface Player {
  type: 'player'
  src: string
  title?: string
  caption?: string
  poster?: string
}

export interface Button {
  type: 'button'
  href: string
  label: string
}

export type Piece =
  | Passage
  | Picture
  | Player
  | Button
  | {type: 'gallery'; pictures: Picture[]}
  | {type: 'code'; code: string; language?: string}
  | {type: 'table'; rows: string[][]; caption?: string}

export const passageOf = (text: string, href?: string): Passage => ({
  type: 'text',
  style: 'normal',
  spans: [{text, marks: [], href}],
})

export const textOf = ({spans}: Passage) => spans.map(({text}) => text).join('')

export const isPassage = (piece: Piece) => piece.type === 'text'

export const linksIn = (pieces: Piece[]) =>
  pieces.filter(isPassage).flatMap(({spans}) => spans.filter(({href}) => href))

/** For a place that holds plain text only. */
export const plainTextOf = (pieces: Piece[], between = ' ') =>
  pieces
    .flatMap((piece) => {
      if (piece.type === 'code') return piece.code
      return isPassage(piece) ? textOf(piece).replaceAll('\n', between) : []
    })
    .join(between)
