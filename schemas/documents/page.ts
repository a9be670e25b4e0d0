import {defineField, defineType} from '@sanity/types'
import {formerPathsField, pathField} from '../fields/address.ts'
import {choices} from '../fields/choices.ts'
import {iconField, imageField, sampleField} from '../fields/common.ts'
import {required} from '../fields/validation.ts'

const policyDate = <const Name extends string>(name: Name, title: string) =>
  ({name, title, type: 'date', description: 'Shown under the headline.'}) as const

export const page = defineType({
  name: 'page',
  title: 'Page',
  type: 'document',
  // The title is in the first field already, and the sections should show without scrolling.
  __experimental_formPreviewTitle: false,
  groups: [
    {name: 'content', title: 'Content', default: true},
    {name: 'listing', title: 'Menus and lists'},
    {name: 'seo', title: 'Search and sharing'},
  ],
  fields: [
    defineField({
      name: 'title',
      title: 'Title',
      type: 'string',
      group: 'content',
      description: 'Names the page in menus, lists and search results.',
      validation: required('Give the page a title.'),
    }),
    {...pathField(), group: 'content'},
    defineField({
      name: 'sections',
      title: 'Sections',
      type: 'sections',
      group: 'content',
      description: 'The page from top to bottom. Click one to edit it, or drag it to move it.',
    }),
    defineField({
      name: 'kind',
      title: 'Kind',
      type: 'pageKind',
      group: 'content',
      description: 'Menus and lists that show a kind of page pick this one up by themselves.',
      initialValue: 'general',
      validation: required('Choose a kind.'),
    }),
    defineField({
      name: 'policy',
      title: 'Dates',
      type: 'object',
      group: 'content',
      description: 'When this legal text applies.',
      hidden: ({document}) => document?.kind !== 'legal',
      options: {columns: 3},
      fields: [
        policyDate('effective', 'Effective'),
        policyDate('updated', 'Last updated'),
        policyDate('expires', 'Expires'),
      ],
    }),
    defineField({
      name: 'summary',
      title: 'Summary',
      type: 'text',
      rows: 2,
      group: 'listing',
      description: 'One sentence, shown on cards and in menus.',
    }),
    {...iconField, group: 'listing'},
    {...imageField('image', 'Card picture', 'Shown where a list has pictures.'), group: 'listing'},
    defineField({
      name: 'menuLabel',
      title: 'Menu label',
      type: 'string',
      group: 'listing',
      description: 'A shorter name for menus. Empty: the title.',
    }),
    defineField({
      name: 'order',
      title: 'Order',
      type: 'number',
      group: 'listing',
      description: 'Lower numbers come first among pages of this kind. Empty: last.',
    }),
    defineField({
      name: 'inMenus',
      title: 'List in menus',
      type: 'boolean',
      group: 'listing',
      initialValue: true,
      description: 'When off, menus leave the page out. Lists on pages still show it.',
    }),
    defineField({
      name: 'hideMenu',
      title: 'Hide the menu',
      type: 'boolean',
      group: 'listing',
      description: 'For a page with one purpose. Its header keeps only the name and logo.',
      initialValue: false,
    }),
    defineField({
      name: 'hideFooterLinks',
      title: 'Hide the footer’s links',
      type: 'boolean',
      group: 'listing',
      description:
        'Its footer keeps the contact details. Link to any legal pages from the page itself.',
      initialValue: false,
    }),
    defineField({name: 'seo', title: 'Search and sharing', type: 'seo', group: 'seo'}),
    defineField({
      name: 'purpose',
      title: 'What search engines are told it is',
      type: 'string',
      group: 'seo',
      description: 'Its kind can add to this, under Kinds and addresses.',
      options: {
        list: choices(
          {value: 'WebPage', title: 'An ordinary page'},
          {value: 'AboutPage', title: 'About the company'},
          {value: 'ContactPage', title: 'How to reach the company'},
          {value: 'CollectionPage', title: 'A list of other pages'},
        ),
      },
      initialValue: 'WebPage',
    }),
    {...formerPathsField, group: 'seo'},
    {...sampleField, group: 'listing'},
  ],
  preview: {select: {title: 'title', subtitle: 'slug.current', media: 'image'}},
  orderings: [{name: 'path', title: 'Address', by: [{field: 'slug.current', direction: 'asc'}]}],
})
