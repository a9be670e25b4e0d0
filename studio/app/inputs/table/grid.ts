import {listAt, stringAt} from '../../../../schemas/rules/records.ts'

export interface Row {
  _key: string
  _type: 'tableRow'
  cells: string[]
}

export interface Place {
  row: number
  column: number
}

/** One side of the grid, so that a menu can treat rows and columns alike. */
export interface Axis {
  size: (rows: Row[]) => number
  insert: (rows: Row[], at: number) => Row[]
  remove: (rows: Row[], at: number) => Row[]
  move: (rows: Row[], from: number, to: number) => Row[]
}

const BLANK = {rows: 3, columns: 3}

const widthOf = (lines: unknown[][]) => lines.reduce((most, {length}) => Math.max(most, length), 1)

const padded = (cells: string[], length: number) =>
  Array.from({length}, (_, column) => cells[column] ?? '')

const newKey = () => Math.random().toString(36).slice(2, 12)

export function rowsOf(lines: string[][], keyAt: (index: number) => string = newKey): Row[] {
  const width = widthOf(lines)
  return lines.map((cells, index) => ({
    _key: keyAt(index),
    _type: 'tableRow',
    cells: padded(cells, width),
  }))
}

/** Stored rows as a full rectangle of text. An empty table gets blank cells to type in. */
export function gridOf(stored: unknown[] = []): Row[] {
  const textOf = (cell: unknown) =>
    typeof cell === 'string' || typeof cell === 'number' ? String(cell) : ''
  const lines =
    stored.length > 0
      ? stored.map((row) => listAt(row, 'cells').map(textOf))
      : Array.from({length: BLANK.rows}, () => padded([], BLANK.columns))
  return rowsOf(lines, (index) => stringAt(stored[index], '_key') ?? `row${index}`)
}

/** Writes a block of cells from `place` on, and grows the grid to hold it. */
export function overlay(rows: Row[], block: string[][], place: Place): Row[] {
  const length = Math.max(rows.length, place.row + block.length)
  const width = Math.max(COLUMNS.size(rows), place.column + widthOf(block))
  const lines = Array.from({length}, (_, row) =>
    padded(rows[row]?.cells ?? [], width).map(
      (cell, column) => block[row - place.row]?.[column - place.column] ?? cell,
    ),
  )
  return rowsOf(lines, (index) => rows[index]?._key ?? newKey())
}

const moved = <Item>(items: Item[], from: number, to: number) =>
  items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1))

const inEachRow = (rows: Row[], change: (cells: string[]) => string[]) =>
  rows.map((row) => ({...row, cells: change(row.cells)}))

export const COLUMNS: Axis = {
  size: (rows) => rows[0]?.cells.length ?? 0,
  insert: (rows, at) => inEachRow(rows, (cells) => cells.toSpliced(at, 0, '')),
  remove: (rows, at) => inEachRow(rows, (cells) => cells.toSpliced(at, 1)),
  move: (rows, from, to) => inEachRow(rows, (cells) => moved(cells, from, to)),
}

export const ROWS: Axis = {
  size: (rows) => rows.length,
  insert: (rows, at) => rows.toSpliced(at, 0, ...rowsOf([padded([], COLUMNS.size(rows))])),
  remove: (rows, at) => rows.toSpliced(at, 1),
  move: moved,
}
