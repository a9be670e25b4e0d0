import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {choices} from '../fields/choices.ts'
import {iconField, imageField, itemTextField, itemTitleField} from '../fields/common.ts'
import {headingFields} from '../fields/heading.ts'
import {defineSection} from './define-section.ts'

export const cards = defineSection(
  defineType({
    name: 'cards',
    title: 'Cards',
    type: 'object',
    description: 'Your own cards, the pages of a kind, or both.',
    fields: [
      ...headingFields,
      defineField({
        name: 'layout',
        title: 'Layout',
        type: 'string',
        description: 'Each suits any number of cards.',
        options: {
          layout: 'radio',
          list: choices(
            {value: 'columns', title: 'Columns with icons'},
            {value: 'tiles', title: 'Tiles with pictures'},
            {value: 'index', title: 'Rows beside the heading'},
          ),
        },
        initialValue: 'columns',
      }),
      defineField({
        name: 'pages',
        title: 'List pages by kind',
        type: 'pageList',
        description:
          'Each gets a card, unless a card below links to it. New pages join by themselves.',
      }),
      defineField({
        name: 'items',
        title: 'Cards',
        type: 'array',
        description: 'Shown after any listed pages.',
        of: [
          defineArrayMember({
            name: 'card',
            title: 'Card',
            type: 'object',
            fields: [
              itemTitleField,
              itemTextField,
              iconField,
              defineField({
                name: 'points',
                title: 'Bullet points',
                type: 'array',
                of: [defineArrayMember({type: 'string'})],
                description: 'Shown under the text, in columns and tiles.',
              }),
              imageField('image', 'Picture', 'Shown on tiles.'),
              defineField({
                name: 'link',
                title: 'Link',
                type: 'siteLink',
                description: 'If the page is taken down, the card goes with it.',
                options: {collapsible: true, collapsed: true},
              }),
            ],
            preview: {select: {title: 'title', subtitle: 'text', media: 'image'}},
          }),
        ],
      }),
      defineField({
        name: 'linkLabel',
        title: 'Link text for listed pages',
        type: 'string',
        description: 'Empty: "Learn More".',
        hidden: ({parent}) => !parent?.pages || parent.layout === 'index',
      }),
      {
        ...imageField('image', 'Picture under the heading', 'Shown beside six rows or more.'),
        hidden: ({parent}) => parent?.layout !== 'index',
      },
    ],
  }),
  {
    icon: 'layout-grid',
    group: 'Lists',
    shows: ['pages', 'items'],
    example: {
      heading: 'Three reasons',
      highlight: 'to choose us',
      items: [
        {icon: 'zap', title: 'Quick to start', text: 'Say how soon a customer sees a result.'},
        {icon: 'users', title: 'Real people', text: 'Say who they will be working with.'},
        {icon: 'receipt-text', title: 'Clear prices', text: 'Say what it costs, and what not.'},
      ],
    },
  },
)
