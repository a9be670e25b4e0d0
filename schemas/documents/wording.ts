import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {required} from '../fields/validation.ts'
import {languageFields} from '../languages/translations.ts'

export const wordingIdOf = (language: string) => `pagewright-wording--${language}`

/** What staff say in place of the catalogue's messages, in one language. */
export const wording = defineType({
  name: 'pagewright.wording',
  title: 'Labels and messages',
  type: 'document',
  __experimental_omnisearch_visibility: false,
  // Its one field has the same title.
  __experimental_formPreviewTitle: false,
  fields: [
    defineField({
      name: 'messages',
      title: 'Labels and messages',
      type: 'array',
      description: 'The words that the site adds around yours. One left empty stays as it came.',
      of: [
        defineArrayMember({
          name: 'message',
          type: 'object',
          fields: [
            defineField({
              name: 'name',
              title: 'Name',
              type: 'string',
              description: 'Such as frame.skip or, for one form of a plural, search.found.few.',
              validation: required('Name the message.'),
            }),
            defineField({
              name: 'text',
              title: 'Text',
              type: 'text',
              description: 'A word in braces is filled in.',
            }),
          ],
        }),
      ],
    }),
    languageFields[0],
  ],
  preview: {prepare: () => ({title: 'Labels and messages'})},
})
