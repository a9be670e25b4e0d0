import type {SchemaType} from '@sanity/types'
import {isRecord} from '../../../schemas/rules/records.ts'

function inArray(items: unknown[], members: SchemaType[], path: string): string[] {
  return items.filter(isRecord).flatMap((item) => {
    const name = typeof item._type === 'string' ? item._type : undefined
    const member = members.find((each) => each.name === (name ?? each.name))
    if (member) return unknownFields(item, member, name ? `${path}[${name}]` : `${path}[]`)
    return [`${path}[${name}]`]
  })
}

/** Paths that the type does not declare, such as `post.meta` or, for an item, `post.body[video]`. */
export function unknownFields(value: unknown, type: SchemaType, path: string): string[] {
  if (type.jsonType === 'array' && Array.isArray(value)) return inArray(value, type.of, path)
  if (type.jsonType !== 'object' || !isRecord(value)) return []
  return Object.entries(value).flatMap(([name, inner]) => {
    if (name.startsWith('_')) return []
    const field = type.fields.find((each) => each.name === name)
    return field ? unknownFields(inner, field.type, `${path}.${name}`) : [`${path}.${name}`]
  })
}
