import type {UnknownRecord} from '../../../../schemas/rules/records.ts'
import type {Button, Piece} from '../html/pieces.ts'
import {linkOf, type Making} from './links.ts'
import {literal, literalIfAny} from './literal.ts'
import {galleryBlocksOf, pictureBlocksOf} from './picture-blocks.ts'
import {playerBlocksOf} from './player-blocks.ts'
import {lineOf, textBlockOf} from './text-block.ts'

function buttonBlocksOf({href, label}: Button, making: Making) {
  const link = linkOf(href, making)
  if (!link || link.image) return lineOf(label, making, href)
  return [{_type: link.file ? 'download' : 'siteLink', label: literal(label), ...link}]
}

function blocksOf(piece: Piece, making: Making): UnknownRecord[] {
  switch (piece.type) {
    case 'text':
      return [textBlockOf(piece, making)]
    case 'picture':
      return pictureBlocksOf(piece, making)
    case 'gallery':
      return galleryBlocksOf(piece.pictures, making)
    case 'player':
      return playerBlocksOf(piece, making)
    case 'button':
      return buttonBlocksOf(piece, making)
    case 'code':
      return [{_type: 'code', code: piece.code, language: piece.language}]
    case 'table': {
      const rows = piece.rows.map((cells) => ({_type: 'tableRow', cells: cells.map(literal)}))
      return [{_type: 'table', caption: literalIfAny(piece.caption), rows}]
    }
  }
}

/** The value of a `blockContent` field. */
export const bodyOf = (pieces: Piece[], making: Making) =>
  pieces
    .flatMap((piece) => blocksOf(piece, making))
    .map((block, index) => ({_key: `b${index}`, ...block}))
