import {defineField, defineType} from '@sanity/types'
import {sampleField} from '../fields/common.ts'
import {required} from '../fields/validation.ts'

export const hostIdOf = (key: string) => `private.host.${key}`

/** Someone who can be booked. It is private, because it holds their address. */
export const host = defineType({
  name: 'host',
  title: 'Host',
  type: 'document',
  liveEdit: true,
  __experimental_omnisearch_visibility: false,
  fields: [
    defineField({
      name: 'name',
      title: 'Name',
      type: 'string',
      description: 'Those who book are told whom they will meet. Changes here apply at once.',
      validation: required('Write their name.'),
    }),
    defineField({
      name: 'email',
      title: 'Email',
      type: 'email',
      description:
        'They are told of their bookings here, and get the invites. Visitors never see it.',
      validation: required('Write their email address.'),
    }),
    sampleField,
  ],
  preview: {select: {title: 'name', subtitle: 'email'}},
})
