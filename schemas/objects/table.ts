import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {required} from '../fields/validation.ts'
import {listAt, stringAt} from '../rules/records.ts'

/** Shaped like the tables of Sanity's table plugin, so that imported ones render. */
export const table = defineType({
  name: 'table',
  title: 'Table',
  type: 'object',
  fields: [
    defineField({
      name: 'caption',
      title: 'Name of the table',
      type: 'string',
      description: 'Read out by screen readers.',
    }),
    defineField({
      name: 'rows',
      title: 'Rows',
      type: 'array',
      description: 'The first row holds the column headings, and the first cell names each row.',
      validation: required('Add at least one row.'),
      of: [
        defineArrayMember({
          name: 'tableRow',
          title: 'Row',
          type: 'object',
          fields: [
            defineField({
              name: 'cells',
              title: 'Cells',
              type: 'array',
              description: 'From left to right.',
              of: [defineArrayMember({type: 'string'})],
            }),
          ],
          preview: {
            select: {cells: 'cells'},
            prepare: (row) => ({title: listAt(row, 'cells').join(' | ') || 'Empty row'}),
          },
        }),
      ],
    }),
  ],
  preview: {
    select: {caption: 'caption', rows: 'rows'},
    prepare(value) {
      const rows = listAt(value, 'rows')
      const subtitle = rows.length === 1 ? '1 row' : `${rows.length} rows`
      return {title: stringAt(value, 'caption') ?? 'Table', subtitle, rows}
    },
  },
})
