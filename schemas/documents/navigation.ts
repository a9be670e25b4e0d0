import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {imageField} from '../fields/common.ts'
import {required} from '../fields/validation.ts'

const listFields = [
  defineField({
    name: 'title',
    title: 'Title',
    type: 'string',
    description: 'Names the group of links.',
    validation: required('Write a title.'),
  }),
  defineField({
    name: 'pages',
    title: 'List pages by kind',
    type: 'menuPageList',
    description: 'A new page of this kind joins the list when it is published.',
  }),
  defineField({
    name: 'links',
    title: 'More links',
    type: 'array',
    of: [defineArrayMember({type: 'siteLink'})],
    description: 'Shown after the listed pages.',
  }),
] as const

const promoField = defineField({
  name: 'promo',
  title: 'Featured link',
  type: 'object',
  description: 'A card beside the links, on wide screens.',
  options: {collapsible: true, collapsed: true},
  fields: [
    defineField({
      name: 'eyebrow',
      title: 'Small label',
      type: 'string',
      description: 'Such as "Case study".',
    }),
    defineField({
      name: 'link',
      title: 'Link',
      type: 'siteLink',
      description: "Its label is the card's headline.",
    }),
    imageField('image', 'Picture', 'Stands in the lower corner.'),
  ],
})

export const navigation = defineType({
  name: 'navigation',
  title: 'Navigation',
  type: 'document',
  fields: [
    defineField({
      name: 'header',
      title: 'Header menu',
      type: 'array',
      description: 'From left to right.',
      of: [
        defineArrayMember({type: 'siteLink'}),
        defineArrayMember({
          name: 'dropdown',
          title: 'Dropdown',
          type: 'object',
          fields: [...listFields, promoField],
        }),
      ],
    }),
    defineField({
      name: 'button',
      title: 'Header button',
      type: 'siteLink',
      description: 'The one thing that you most want visitors to do.',
    }),
    defineField({
      name: 'showSearch',
      title: 'Search in the header',
      type: 'boolean',
      description:
        'Adds a field that searches the whole site. It is left out while a page, a redirect or a former address of yours is at /search.',
    }),
    defineField({
      name: 'footer',
      title: 'Footer columns',
      type: 'array',
      description: 'Contact details and social links come from Settings.',
      of: [
        defineArrayMember({
          name: 'column',
          title: 'Column',
          type: 'object',
          fields: [...listFields],
        }),
      ],
    }),
  ],
  preview: {prepare: () => ({title: 'Navigation'})},
})
