import {defineField, defineType} from '@sanity/types'
import {imageField} from '../fields/common.ts'
import {required} from '../fields/validation.ts'
import {hasNoPage} from './collection.ts'

export const teamMember = defineType({
  name: 'teamMember',
  title: 'Team member',
  type: 'document',
  fields: [
    defineField({
      name: 'name',
      title: 'Name',
      type: 'string',
      description: 'As they like to be called.',
      validation: required('Write their name.'),
    }),
    defineField({name: 'role', title: 'Role', type: 'string', description: 'Their job title.'}),
    defineField({
      name: 'bio',
      title: 'Bio',
      type: 'text',
      rows: 3,
      description: 'A sentence or two.',
    }),
    imageField('image', 'Portrait', 'Head and shoulders.'),
    defineField({
      name: 'body',
      title: 'More about them',
      type: 'blockContent',
      description: 'Shown on their own page.',
      hidden: hasNoPage,
    }),
    defineField({
      name: 'order',
      title: 'Order',
      type: 'number',
      description: 'Lower numbers come first. Empty: last.',
    }),
  ],
  preview: {select: {title: 'name', subtitle: 'role', media: 'image'}},
})
