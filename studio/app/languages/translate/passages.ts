import type {SchemaType} from 'sanity'
import {listAt, stringAt, valueAt} from '../../../../schemas/rules/records.ts'
import {textOfBlock} from '../plain-text.ts'

export interface Passage {
  label: string
  text: string
}

/** A field of a document or, of a list such as its sections, one item. */
export interface Chapter {
  /** The field's name and, for an item, its key: `sections.s0`. */
  key: string
  title?: string
  passages: Passage[]
}

export const itemTypeOf = (list: SchemaType, item: unknown) =>
  list.jsonType === 'array'
    ? (list.of.find(({name}) => name === valueAt(item, '_type')) ?? list.of[0])
    : undefined

function passagesIn(value: unknown, type: SchemaType | undefined, label: string): Passage[] {
  if (!type || !value || type.hidden === true) return []
  if (type.jsonType === 'string') {
    const text = stringAt(value)
    const isProse = ['string', 'text'].includes(type.name) && !valueAt(type.options, 'list')
    return text && isProse ? [{label, text}] : []
  }
  if (type.jsonType === 'array')
    return listAt(value).flatMap((item) => passagesIn(item, itemTypeOf(type, item), label))
  if (type.jsonType !== 'object' || valueAt(value, '_ref')) return []
  if (type.name === 'block') return textOfBlock(value) ? [{label, text: textOfBlock(value)}] : []
  if (type.name === 'slug')
    return passagesIn(valueAt(value, 'current'), type.fields[0]?.type, label)
  return type.fields.flatMap((field) =>
    passagesIn(valueAt(value, field.name), field.type, field.type.title ?? field.name),
  )
}

/** A document's words in the order of its form, without its choices, links and pictures. */
export function chaptersOf(document: unknown, type: SchemaType | undefined): Chapter[] {
  const fields = type?.jsonType === 'object' ? type.fields : []
  return fields
    .flatMap(({name, type: field}): Chapter[] => {
      const [value, label] = [valueAt(document, name), field.title ?? name]
      const items = listAt(value)
      const isOfObjects = items.every((item) => valueAt(item, '_key') && !valueAt(item, 'children'))
      if (items.length === 0 || !isOfObjects) {
        const title = field.jsonType === 'object' && field.name !== 'slug' ? label : undefined
        return [{key: name, title, passages: passagesIn(value, field, label)}]
      }
      return items.map((item) => {
        const itemType = itemTypeOf(field, item)
        const passages = passagesIn(item, itemType, label)
        return {key: `${name}.${stringAt(item, '_key')}`, title: itemType?.title ?? label, passages}
      })
    })
    .filter(({passages}) => passages.length > 0)
}
