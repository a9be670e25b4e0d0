// The versions of a document are grouped as Sanity's document-internationalization groups them.
import {defineArrayMember, defineField, defineType, type DocumentDefinition} from '@sanity/types'
import {listAt, stringAt} from '../rules/records.ts'

export const GROUP_TYPE = 'translation.metadata'
const ENTRY_TYPE = 'internationalizedArrayReferenceValue'

/** Fixed, so that asking twice makes one translation. Those of a singleton are found by it alone. */
export const translationIdOf = (original: string, language: string) => `${original}--${language}`

export const groupIdOf = (original: string) => `translations-of-${original}`

/** The ids of a group's documents. Each says itself which language it is in. */
export const membersOf = (group: unknown) =>
  listAt(group, 'translations').flatMap((entry) => stringAt(entry, 'value', '_ref') ?? [])

/** Weak, so that any version can be unpublished or deleted. */
export const entryFor = (id: string, language: string) => ({
  _key: language,
  _type: ENTRY_TYPE,
  language,
  value: {_type: 'reference', _ref: id, _weak: true},
})

/** A new group, with the original first. */
export const groupOf = (type: string, members: {id: string; language: string}[]) => ({
  _id: groupIdOf(members[0]?.id ?? ''),
  _type: GROUP_TYPE,
  schemaTypes: [type],
  translations: members.map(({id, language}) => entryFor(id, language)),
})

const kept = {type: 'string', hidden: true, readOnly: true} as const

export const languageFields = [
  defineField({
    ...kept,
    name: 'language',
    title: 'Language',
    description: 'A BCP 47 code. Empty: the language that the site began in.',
  }),
  defineField({
    ...kept,
    name: 'translationOf',
    title: 'Original',
    description: 'The id of the document that it was translated from.',
  }),
] as const

export const canBeTranslated = ({fields}: DocumentDefinition) =>
  !fields.some(({name}) => languageFields.some((field) => field.name === name))

export const withLanguage = (type: DocumentDefinition): DocumentDefinition => ({
  ...type,
  fields: [...type.fields, ...languageFields],
})

export const translationGroup = (types: string[]) =>
  defineType({
    name: GROUP_TYPE,
    title: 'Translations',
    type: 'document',
    liveEdit: true,
    readOnly: true,
    __experimental_omnisearch_visibility: false,
    fields: [
      defineField({
        name: 'translations',
        title: 'Versions',
        type: 'array',
        description: 'One for each language.',
        of: [
          defineArrayMember({
            name: ENTRY_TYPE,
            type: 'object',
            fields: [
              defineField({
                name: 'language',
                title: 'Language',
                type: 'string',
                description: 'A BCP 47 code.',
              }),
              defineField({
                name: 'value',
                title: 'Document',
                type: 'reference',
                weak: true,
                to: types.map((type) => ({type})),
                description: 'The version in that language.',
              }),
            ],
          }),
        ],
      }),
      defineField({
        name: 'schemaTypes',
        title: 'Type',
        type: 'array',
        of: [defineArrayMember({type: 'string'})],
        description: 'That of the documents.',
      }),
    ],
    preview: {prepare: () => ({title: 'Translations'})},
  })
