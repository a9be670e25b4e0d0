import type {ExprNode, SelectorNode} from 'groq-js'
import {isList, isRecord} from '../documents/document.ts'

export type Path = readonly (string | number)[]

export interface Place {
  path: Path
  value: unknown
}

export function stepInto({path, value}: Place, step: string | number): Place {
  const holds = typeof step === 'number' ? isList(value) : isRecord(value)
  const child: unknown = holds ? Object.getOwnPropertyDescriptor(value, step)?.value : undefined
  return {path: [...path, step], value: child}
}

const itemsOf = (place: Place) =>
  isList(place.value) ? place.value.map((_, index) => stepInto(place, index)) : []

/** The place itself, and every one inside it. */
export function placesIn(place: Place): Place[] {
  const fields = isRecord(place.value) ? Object.keys(place.value) : []
  const children = [...itemsOf(place), ...fields.map((name) => stepInto(place, name))]
  return [place, ...children.flatMap(placesIn)]
}

/** The expressions in a selector's `[…]` and `anywhere(…)`. */
export function conditionsOf(node: SelectorNode): ExprNode[] {
  if (node.type === 'SelectorFuncCall') return [node.arg]
  if (node.type === 'Tuple') return node.members.flatMap(conditionsOf)
  const inBase = node.base ? conditionsOf(node.base) : []
  if (node.type === 'SelectorNested') return [...inBase, ...conditionsOf(node.nested)]
  return node.type === 'Filter' ? [...inBase, node.expr] : inBase
}

export function select(
  node: SelectorNode,
  root: Place,
  meets: (condition: ExprNode, value: unknown) => boolean,
): Place[] {
  if (node.type === 'SelectorFuncCall')
    return placesIn(root).filter(({value}) => isRecord(value) && meets(node.arg, value))
  if (node.type === 'Tuple') return node.members.flatMap((member) => select(member, root, meets))
  const bases = node.base ? select(node.base, root, meets) : [root]
  if (node.type === 'Group') return bases
  if (node.type === 'AccessAttribute') return bases.map((base) => stepInto(base, node.name))
  if (node.type === 'SelectorNested')
    return bases.flatMap((base) => select(node.nested, base, meets))
  const items = bases.flatMap(itemsOf)
  return node.type === 'Filter' ? items.filter(({value}) => meets(node.expr, value)) : items
}
