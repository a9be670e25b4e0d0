import type {Element} from 'hast'
import {childrenOf, findIn, type Reading} from './elements.ts'
import {linksIn, passageOf, plainTextOf, type Piece} from './pieces.ts'

const WIDEST_SPAN = 50
/** A cell holds plain text, so a table with any of these was there to lay out a page. */
const LAYOUT = /^(table|img|iframe|video|audio|object|embed|pre|h[1-6])$/

const spanOf = ({properties}: Element, name: string) =>
  Math.min(WIDEST_SPAN, Math.max(1, Math.trunc(Number(properties[name])) || 1))

/** A merged cell keeps its first place, and the places that it covers are blank. */
function gridOf(rows: Element[][], textIn: (cell: Element) => string) {
  const grid = rows.map(() => new Map<number, string>())
  for (const [top, cells] of rows.entries()) {
    let left = 0
    for (const cell of cells) {
      while (grid[top]?.has(left)) left++
      for (const row of grid.slice(top, top + spanOf(cell, 'rowSpan'))) {
        for (let across = spanOf(cell, 'colSpan'); across--;) row.set(left + across, '')
      }
      grid[top]?.set(left, textIn(cell))
    }
  }
  const length = grid.reduce((most, row) => Math.max(most, Math.max(...row.keys()) + 1), 0)
  return grid
    .map((row) => Array.from({length}, (_, column) => row.get(column) ?? ''))
    .filter((cells) => cells.some(Boolean))
}

export function readTable(table: Element, {read, note}: Reading): Piece[] {
  const rows = ['thead', 'tbody', 'tfoot']
    .flatMap((name) => childrenOf(table, name))
    .flatMap((part) => childrenOf(part, 'tr'))
    .map((row) => childrenOf(row, 'td', 'th'))
  if (rows.every((cells) => cells.length < 2)) return read(table.children)
  if (findIn(table, LAYOUT)) {
    note('changed', 'a table with pictures, headings or tables in it became running text')
    return read(table.children)
  }

  const links: Piece[] = []
  const grid = gridOf(rows, (cell) => {
    const pieces = read(cell.children).map((piece) => {
      if (piece.type === 'button') return passageOf(piece.label, piece.href)
      return piece.type === 'player' ? passageOf(piece.src, piece.src) : piece
    })
    for (const {text, href} of linksIn(pieces)) {
      if (text.trim() && !href?.startsWith('#'))
        links.push({...passageOf(text, href), listItem: 'bullet', level: 1})
    }
    return plainTextOf(pieces, '\n')
  })
  if (links.length > 0) note('changed', "a table's links are listed under it")
  // Only screen readers are given a table's name.
  const heading = read(childrenOf(table, 'caption'))
  if (grid.length === 0) return heading
  return [
    ...heading,
    {type: 'table', rows: grid, caption: plainTextOf(heading) || undefined},
    ...links,
  ]
}
