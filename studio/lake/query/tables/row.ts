import {isList, isRecord, type LakeDocument} from '../../documents/document.ts'
import type {Cell} from './cells.ts'

export interface Row {
  readonly document: LakeDocument
  readonly storedId: string
  readonly cells: readonly Cell[]
  references: readonly unknown[] | undefined
}

/** Unlike the catalog's index, `references()` does not look inside a reference. */
function collect(value: unknown, ids: unknown[]): unknown[] {
  if (isList(value)) for (const item of value) collect(item, ids)
  else if (isRecord(value)) {
    if (value._ref) ids.push(value._ref)
    else for (const key in value) collect(value[key], ids)
  }
  return ids
}

export const referencesOf = (row: Row) => (row.references ??= collect(row.document, []))

/** Roughly, in bytes. */
export const sizeOf = (row: Row | undefined) =>
  row?.cells.reduce<number>(
    (sum, cell) => sum + 24 + (typeof cell === 'string' ? cell.length : 0),
    200,
  ) ?? 0

/** By binary search, so every row that `isLeading` must come before every other. */
export function countLeading(rows: readonly Row[], isLeading: (row: Row) => boolean): number {
  let [low, high] = [0, rows.length]
  while (low < high) {
    const middle = (low + high) >> 1
    const row = rows[middle]
    if (row && isLeading(row)) low = middle + 1
    else high = middle
  }
  return low
}
