import {DateTime} from 'groq-js'

/** What GROQ neither orders nor finds equal: an object, an array or a path. */
const OPAQUE = Symbol('opaque')

/** A value, cut down to what comparing it needs. */
export type Cell = null | boolean | number | string | {time: number} | typeof OPAQUE

export function cellOf(value: unknown): Cell {
  if (value instanceof DateTime) return {time: value.date.getTime()}
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean')
    return value
  return value === null || value === undefined ? null : OPAQUE
}

/** Null if the two are not of one type that has an order. */
export function compare(a: Cell, b: Cell): number | null {
  if (typeof a === 'object') return a && b && typeof b === 'object' ? a.time - b.time : null
  if (typeof a === 'string') return typeof b === 'string' ? (a < b ? -1 : Number(a > b)) : null
  return a !== OPAQUE && typeof a === typeof b ? Number(a) - Number(b) : null
}

export const isEqual = (a: Cell, b: Cell) =>
  typeof a === 'object' && a !== null ? compare(a, b) === 0 : a === b && a !== OPAQUE

const TYPES_IN_ORDER = ['object', 'number', 'string', 'boolean', 'symbol']
const rankOf = (cell: Cell) => TYPES_IN_ORDER.indexOf(typeof (cell ?? OPAQUE))

const isImpossibleDate = (cell: Cell) => Number(Number.isNaN(compare(cell, cell)))

/** The order of `order()`, which takes any two values. */
export function compareAny(a: Cell, b: Cell): number {
  const order = compare(a, b) ?? rankOf(a) - rankOf(b)
  // groq-js ties the 13th month with every date, which is no order at all.
  return Number.isNaN(order) ? isImpossibleDate(b) - isImpossibleDate(a) : order
}
