import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {choices} from '../fields/choices.ts'
import {iconField, imageField, itemTextField, itemTitleField} from '../fields/common.ts'
import {optionalHeadingField} from '../fields/heading.ts'
import {itemPreview} from '../fields/items.ts'
import {required} from '../fields/validation.ts'
import {defineSection} from './define-section.ts'

export const logos = defineSection(
  defineType({
    name: 'logos',
    title: 'Logos and badges',
    type: 'object',
    description: 'A strip of clients, or a row of awards and certifications.',
    fields: [
      {...optionalHeadingField, description: 'A short line, shown small.'},
      defineField({
        name: 'layout',
        title: 'Layout',
        type: 'string',
        description: 'Only badges show their text.',
        options: {
          layout: 'radio',
          list: choices(
            {value: 'strip', title: 'A quiet strip of logos'},
            {value: 'badges', title: 'Badges'},
          ),
        },
        initialValue: 'strip',
      }),
      defineField({
        name: 'items',
        title: 'Logos or badges',
        type: 'array',
        description: 'Each is a picture, or else an icon and a name.',
        validation: required('Add at least one.'),
        of: [
          defineArrayMember({
            name: 'logo',
            title: 'Logo or badge',
            type: 'object',
            fields: [
              {...itemTitleField, title: 'Name'},
              itemTextField,
              iconField,
              imageField('image', 'Picture', 'Shown whole, in place of the icon.'),
            ],
            preview: itemPreview,
          }),
        ],
      }),
    ],
  }),
  {
    icon: 'award',
    group: 'Proof',
    example: {
      heading: 'Trusted by',
      items: [
        {icon: 'sailboat', title: 'First client'},
        {icon: 'tree-pine', title: 'Second client'},
        {icon: 'feather', title: 'Third client'},
      ],
    },
  },
)
