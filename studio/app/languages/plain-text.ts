import {listAt, stringAt, valueAt} from '../../../schemas/rules/records.ts'

export const textOfBlock = (block: unknown) =>
  listAt(block, 'children')
    .map((span) => valueAt(span, 'text'))
    .filter((text) => typeof text === 'string')
    .join('')

/** Of a string or of Portable Text. */
export const plainTextOf = (value: unknown) =>
  stringAt(Array.isArray(value) ? value.map(textOfBlock).join(' ') : value)
