import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {languageFields} from '../languages/translations.ts'
import {siteSettings} from './site-settings.ts'

/** The words among the site settings. All else there is a fact, which is stored once. */
export const WORD_FIELDS = [
  'announcement',
  'announcementLink',
  'footerNote',
  'cookiePolicy',
  'description',
  'keywords',
  'notFoundHeading',
] as const

const ANNOUNCEMENT =
  'One line, above every page, for as long as the original has one. Empty: the original’s words.'

const words = siteSettings.fields
  .filter(({name}) => WORD_FIELDS.some((each) => each === name))
  .map((field) => ({
    ...field,
    group: undefined,
    // Without a message of its own, a language has the catalogue's.
    ...(field.name === 'notFoundHeading' && {initialValue: undefined, validation: undefined}),
    description: field.name === 'announcement' ? ANNOUNCEMENT : field.description,
  }))

export const settingsTranslation = defineType({
  name: 'pagewright.settingsTranslation',
  title: 'Site settings, translated',
  type: 'document',
  fields: [
    ...words,
    defineField({
      name: 'projectCategories',
      title: 'Project categories',
      type: 'array',
      description: "The names of the portfolio's tabs.",
      of: [
        defineArrayMember({
          name: 'tabName',
          title: 'Category',
          type: 'object',
          fields: [
            defineField({
              name: 'title',
              title: 'Name',
              type: 'string',
              description: 'Shown on its tab.',
            }),
            defineField({
              name: 'code',
              title: 'Code',
              type: 'string',
              readOnly: true,
              description: 'As under Kinds and addresses.',
            }),
          ],
          preview: {select: {title: 'title', subtitle: 'code'}},
        }),
      ],
    }),
    ...languageFields,
  ],
  preview: {prepare: () => ({title: 'Site settings'})},
})
