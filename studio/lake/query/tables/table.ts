import {evaluateSync, type ExprNode} from 'groq-js'
import {isList} from '../../documents/document.ts'
import type {Derived} from '../../storage/catalog.ts'
import type {QueryContext} from '../query-context.ts'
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

type Changes = readonly (readonly [id: string, row: Row | undefined])[]

/** Otherwise groq-js compiles the pattern again for each document. */
const withPathsMade = (node: ExprNode): ExprNode =>
  argumentsOf(node, 'global::path') && isConstant(node)
    ? {type: 'Value', value: evaluateSync(node).data}
    : mapChildren(node, withPathsMade)

/** The documents of some types as one view shows them, in order, with values worked out ahead. */
export class Table implements Derived {
  rows: Row[] = []
  bytes = 1
  readonly #shape: TableShape
  readonly #byId = new Map<string, Row>()
  readonly #staleIds: Set<string>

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
  readChanges(view: View, context: QueryContext): Changes {
    const {types, conditions, columns} = this.#shape
    const values = arrayOf([...conditions, ...columns].map(withPathsMade))
    return view.idsOf(this.#staleIds).map((id) => {
      const document = view.get(id)
      if (!document || !types.includes(document._type)) return [id, undefined]
      const {data} = evaluateSync(values, {...context, root: document})
      const all = isList(data) ? data.map(cellOf) : []
      if (!conditions.every((_, index) => all[index] === true)) return [id, undefined]
      const cells = all.slice(conditions.length)
      return [id, {document, storedId: view.storedIdOf(document), cells, references: undefined}]
    })
  }

  apply(changes: Changes): void {
    const inPlace = changes.length <= FEW
    for (const [id, row] of changes) {
      const old = this.#byId.get(id)
      if (old?.document === row?.document) continue
      if (old && inPlace) this.rows.splice(this.rows.indexOf(old), 1)
      if (row && inPlace)
        this.rows.splice(
          countLeading(this.rows, (each) => this.#compare(each, row) < 0),
          0,
          row,
        )
      if (row) this.#byId.set(id, row)
      else this.#byId.delete(id)
      this.bytes += (row ? sizeOf(row) : 0) - (old ? sizeOf(old) : 0)
    }
    if (!inPlace) this.rows = [...this.#byId.values()].sort((a, b) => this.#compare(a, b))
    this.#staleIds.clear()
  }

  #compare(a: Row, b: Row): number {
    for (const {column, sign} of this.#shape.order) {
      const order = compareAny(a.cells[column] ?? null, b.cells[column] ?? null)
      if (order) return order * sign
    }
    return compareAny(a.document._id, b.document._id)
  }
}
