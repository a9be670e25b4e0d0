import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {itemTextField, itemTitleField} from '../fields/common.ts'
import {headingFields} from '../fields/heading.ts'
import {required} from '../fields/validation.ts'
import {defineSection} from './define-section.ts'

const plan = defineArrayMember({
  name: 'plan',
  title: 'Plan',
  type: 'object',
  fields: [
    {...itemTitleField, title: 'Name'},
    defineField({
      name: 'price',
      title: 'Price',
      type: 'string',
      description: 'As it should read, such as $49, From €1,200 or On request.',
      validation: required('Write the price.'),
    }),
    defineField({
      name: 'period',
      title: 'What the price is for',
      type: 'string',
      description: 'Shown under the price, such as "a month" or "each".',
    }),
    {...itemTextField, description: 'Who it suits, in a sentence.'},
    defineField({
      name: 'points',
      title: 'What it includes',
      type: 'array',
      of: [defineArrayMember({type: 'string'})],
      description: 'Each gets a tick.',
    }),
    defineField({
      name: 'link',
      title: 'Button',
      type: 'siteLink',
      description: 'If its page is taken down, the plan goes with it.',
      options: {collapsible: true, collapsed: true},
    }),
    defineField({
      name: 'badge',
      title: 'Badge',
      type: 'string',
      description: 'Such as "Most chosen". A plan that has one stands out from the others.',
    }),
  ],
  preview: {select: {title: 'title', subtitle: 'price'}},
})

export const pricing = defineSection(
  defineType({
    name: 'pricing',
    title: 'Pricing',
    type: 'object',
    description: 'Plans or products side by side, each with its price and what it includes.',
    fields: [
      ...headingFields,
      defineField({
        name: 'items',
        title: 'Plans',
        type: 'array',
        description: 'Two to four fit best.',
        validation: required('Add at least one plan.'),
        of: [plan],
      }),
      defineField({
        name: 'note',
        title: 'Small print',
        type: 'string',
        description: 'Shown under the plans, such as whether tax is included.',
      }),
    ],
  }),
  {
    icon: 'tag',
    group: 'Actions',
    example: {
      heading: 'Plain prices,',
      highlight: 'no surprises',
      items: [
        {
          title: 'Basic',
          price: '$19',
          period: 'a month',
          text: 'Say who this suits.',
          points: ['What they get', 'What else they get'],
          link: {label: 'Ask about Basic', href: 'mailto:{email}'},
        },
        {
          title: 'Plus',
          price: '$49',
          period: 'a month',
          text: 'Say who this suits.',
          points: ['All that Basic has', 'What it adds', 'What else it adds'],
          link: {label: 'Ask about Plus', href: 'mailto:{email}'},
          badge: 'Most chosen',
        },
        {
          title: 'Custom',
          price: 'On request',
          text: 'Say who this suits.',
          points: ['All that Plus has', 'What it adds'],
          link: {label: 'Write to us', href: 'mailto:{email}'},
        },
      ],
      note: 'Say here whether tax is included.',
    },
  },
)
