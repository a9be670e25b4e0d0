import {evaluateSync, type ExprNode} from 'groq-js'
import {isList, type LakeDocument} from '../../documents/document.ts'
import type {Derived} from '../../storage/catalog.ts'
import type {QueryContext} from '../query-context.ts'
import type {Pace} from '../slices/pace.ts'
import {argumentsOf, arrayOf, mapChildren} from '../syntax-tree.ts'
import type {View} from '../view.ts'
import {cellOf, compareAny} from './cells.ts'
import {isConstant} from './compile.ts'
import {countLeading, sizeOf, type Row} from './row.ts'

/** Up to this many changed rows are put in place one by one; with more, all are sorted again. */
const FEW = 200

export interface TableShape {
  types: readonly string[]
  /** A document has a row only if it meets all of these. */
  conditions: readonly ExprNode[]
  columns: readonly ExprNode[]
  order: readonly {column: number; sign: number}[]
}

/** Otherwise groq-js compiles the pattern again for each document. */
const withPathsMade = (node: ExprNode): ExprNode =>
  argumentsOf(node, 'global::path') && isConstant(node)
    ? {type: 'Value', value: evaluateSync(node).data}
    : mapChildren(node, withPathsMade)

/** The documents of some types as one view shows them, in order, with values worked out ahead. */
export class Table implements Derived {
  /** Replaced and never changed, since a paused query may hold it. */
  rows: readonly Row[] = []
  bytes = 1
  readonly #shape: TableShape
  readonly #byId = new Map<string, Row>()
  readonly #staleIds: Set<string>
  /** Read, and not yet applied. */
  readonly #changes = new Map<string, Row | undefined>()

  constructor(shape: TableShape, {catalog}: View) {
    this.#shape = shape
    this.#staleIds = new Set(shape.types.flatMap((type) => [...catalog.types.find(type)]))
  }

  get staleCount(): number {
    return this.#staleIds.size
  }

  markStale(storedId: string): void {
    this.#staleIds.add(storedId)
  }

  /** This runs a query's own expressions, so it is kept apart from `apply` and may be stopped. */
  readChanges(view: View, context: QueryContext, pace: Pace): void {
    const {types, conditions, columns} = this.#shape
    const values = arrayOf([...conditions, ...columns].map(withPathsMade))
    function rowOf(document: LakeDocument | undefined): Row | undefined {
      if (!document || !types.includes(document._type)) return undefined
      const {data} = evaluateSync(values, {...context, root: document})
      const all = isList(data) ? data.map(cellOf) : []
      if (!conditions.every((_, index) => all[index] === true)) return undefined
      const cells = all.slice(conditions.length)
      return {document, storedId: view.storedIdOf(document), cells, references: undefined}
    }
    pace.beginStep()
    for (const storedId of this.#staleIds) {
      const id = view.idOf(storedId)
      const row = rowOf(view.get(id))
      this.bytes += sizeOf(row) - sizeOf(this.#changes.get(id))
      this.#changes.set(id, row)
      this.#staleIds.delete(storedId)
      if (this.#staleIds.size > 0) pace.endStep()
    }
  }

  apply(): void {
    if (this.#changes.size === 0) return
    const rows = this.#changes.size <= FEW ? [...this.rows] : undefined
    for (const [id, row] of this.#changes) {
      const old = this.#byId.get(id)
      this.bytes -= sizeOf(old)
      if (old?.document === row?.document) continue
      if (old) rows?.splice(rows.indexOf(old), 1)
      if (row)
        rows?.splice(
          countLeading(rows, (each) => this.#compare(each, row) < 0),
          0,
          row,
        )
      if (row) this.#byId.set(id, row)
      else this.#byId.delete(id)
    }
    this.rows = rows ?? [...this.#byId.values()].sort((a, b) => this.#compare(a, b))
    this.#changes.clear()
  }

  #compare(a: Row, b: Row): number {
    for (const {column, sign} of this.#shape.order) {
      const order = compareAny(a.cells[column] ?? null, b.cells[column] ?? null)
      if (order) return order * sign
    }
    return compareAny(a.document._id, b.document._id)
  }
}
