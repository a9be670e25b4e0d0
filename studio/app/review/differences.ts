import {dequal} from 'dequal'
import type {SchemaType} from 'sanity'
import {isRecord, listAt, stringAt, valueAt} from '../../../schemas/rules/records.ts'
import {textOfBlock} from '../languages/plain-text.ts'
import {itemTypeOf} from '../languages/translate/passages.ts'

/** `where` is the way to it through the form. A reference's two sides are ids. */
export type Difference = {where: string[]} & (
  | {kind: 'text' | 'reference'; before: string; after: string}
  | {kind: 'remark'; remark: string}
)

type Type = SchemaType | undefined

const remark = (where: string[], words: string): Difference[] => [
  {where, kind: 'remark', remark: words},
]

const pair = (kind: 'text' | 'reference', where: string[], before = '', after = ''): Difference[] =>
  before === after ? [] : [{where, kind, before, after}]

const keyOf = (item: unknown) => stringAt(item, '_key')

/** As the form shows it: a choice by its title. */
function shown(value: unknown, type: Type): string {
  if (value === undefined || value === null) return ''
  if (typeof value === 'boolean') return value ? 'Yes' : 'No'
  if (Array.isArray(value)) return value.map((each) => shown(each, type)).join('\n')
  const choice = listAt(type?.options, 'list').find((each) => valueAt(each, 'value') === value)
  return stringAt(choice, 'title') ?? (typeof value === 'string' ? value : JSON.stringify(value))
}

/** What of a paragraph is neither its words nor where its links lead. */
const formattingOf = (block: unknown) => [
  stringAt(block, 'style') ?? 'normal',
  stringAt(block, 'listItem'),
  valueAt(block, 'level'),
  ...listAt(block, 'children').flatMap((span) =>
    listAt(span, 'marks').length > 0 ? [listAt(span, 'marks'), valueAt(span, 'text')] : [],
  ),
]

const isBlock = (item: unknown) => stringAt(item, '_type') === 'block'

const PARAGRAPH_FIELDS = new Set(['children', 'markDefs', 'style', 'listItem', 'level'])

/** Anything can call itself a block, and a list of one kind of item takes it for that kind. */
const othersOf = (block: unknown) =>
  Object.fromEntries(
    Object.entries(isRecord(block) ? block : {}).filter(([name]) => !PARAGRAPH_FIELDS.has(name)),
  )

function inBlock(before: unknown, after: unknown, where: string[]): Difference[] {
  const isRestyled = before && after && !dequal(formattingOf(before), formattingOf(after))
  const attachedTo = (block: unknown) => [
    ...listAt(block, 'markDefs'),
    ...listAt(block, 'children').filter((child) => valueAt(child, '_type') !== 'span'),
  ]
  const words = textOfBlock(after)
  return [
    ...pair('text', where, textOfBlock(before), words),
    ...(isRestyled ? remark(where, `Formatting changed in “${words.slice(0, 60)}”`) : []),
    ...inList(attachedTo(before), attachedTo(after), undefined, where),
    ...inObject(othersOf(before), othersOf(after), undefined, where),
  ]
}

const titleOf = (name: string) => name.charAt(0).toUpperCase() + name.slice(1)

function inList(before: unknown[], after: unknown[], type: Type, where: string[]): Difference[] {
  const keysOf = (items: unknown[]) => items.map((item, index) => keyOf(item) ?? String(index))
  const [oldKeys, newKeys] = [keysOf(before), keysOf(after)]
  const isReordered = !dequal(
    [...new Set(oldKeys)].filter((key) => newKeys.includes(key)),
    [...new Set(newKeys)].filter((key) => oldKeys.includes(key)),
  )

  function inItem(was: unknown, is: unknown, place: number) {
    const name = stringAt(is ?? was, '_type') ?? 'item'
    if ([was, is].every((side) => side === undefined || isBlock(side)))
      return dequal(was, is) ? [] : inBlock(was, is, where)
    const itemType = type && itemTypeOf(type, is ?? was)
    const inner = [...where, `${place + 1}. ${itemType?.title ?? titleOf(name)}`]
    const fate = was === undefined ? 'Added' : is === undefined ? 'Removed' : undefined
    return [...(fate ? remark(inner, fate) : []), ...between(was, is, itemType, inner)]
  }

  return [
    ...(isReordered ? remark(where, 'The order changed') : []),
    ...after.flatMap((item, place) => {
      const key = newKeys[place] ?? ''
      // A second item under one key must not pass for the first.
      const isFirst = newKeys.indexOf(key) === place
      return inItem(isFirst ? before[oldKeys.indexOf(key)] : undefined, item, place)
    }),
    ...before.flatMap((item, place) =>
      newKeys.includes(oldKeys[place] ?? '') ? [] : inItem(item, undefined, place),
    ),
  ]
}

/** These hold nothing but the value of the field that they are in. */
const UNNAMED = new Set(['asset', 'current'])

function inObject(before: unknown, after: unknown, type: Type, where: string[]): Difference[] {
  const fields = type?.jsonType === 'object' ? type.fields : []
  const stored = [before, after].flatMap((each) => (isRecord(each) ? Object.keys(each) : []))
  // Also fields that the form does not have: whatever is stored would go live.
  const names = new Set([...fields.map(({name}) => name), ...stored])
  const [was, is] = [before, after].map((each) => stringAt(each, '_type'))
  return [
    ...(was && is ? pair('text', [...where, 'Type'], was, is) : []),
    ...pair('reference', where, stringAt(before, '_ref'), stringAt(after, '_ref')),
    ...[...names].flatMap((name) => {
      const [old, next] = [valueAt(before, name), valueAt(after, name)]
      if (name.startsWith('_') || dequal(old, next)) return []
      if (name === 'crop' || name === 'hotspot')
        return remark(where, name === 'crop' ? 'The crop changed' : 'The focus changed')
      const field = fields.find((each) => each.name === name)?.type
      const inner = UNNAMED.has(name) ? where : [...where, field?.title ?? titleOf(name)]
      return between(old, next, field, inner)
    }),
  ]
}

function between(before: unknown, after: unknown, type: Type, where: string[]): Difference[] {
  if (dequal(before, after)) return []
  const sides = [before, after].filter((side) => side !== undefined && side !== null)
  if (sides.every(isRecord)) return inObject(before, after, type, where)
  if (sides.every((side) => Array.isArray(side) && side.every(isRecord)))
    return inList(listAt(before), listAt(after), type, where)
  return pair('text', where, shown(before, type), shown(after, type))
}

/** All that publishing a draft would change, in the order of its form. */
export const differencesOf = (published: unknown, draft: unknown, type: Type) =>
  between(published, draft, type, [])
