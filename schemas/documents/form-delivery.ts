import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {isEmail} from '../forms/rules.ts'
import type {Lead} from '../inbox/documents.ts'
import {listAt, valueAt} from '../rules/records.ts'

/** A form and its translations share one, under the original's id. */
export const deliveryIdOf = (form: string) => `private.form.${form}`

const recipients = (description: string) =>
  defineField({
    name: 'recipients',
    title: 'Recipients',
    type: 'array',
    of: [defineArrayMember({type: 'email'})],
    description,
  })

/** What a form keeps private. Forms themselves are public. Staff change it in a dialog on its form. */
export const formDelivery = defineType({
  name: 'pagewright.formDelivery',
  title: 'Who is told',
  type: 'document',
  liveEdit: true,
  readOnly: true,
  __experimental_omnisearch_visibility: false,
  fields: [
    recipients('Empty: those who are told of all enquiries. Changes here apply at once.'),
    defineField({
      name: 'routes',
      title: 'For a certain answer',
      type: 'array',
      description: 'An enquiry with one of these answers goes to its recipients instead.',
      of: [
        defineArrayMember({
          name: 'route',
          title: 'Answer',
          type: 'object',
          fields: [
            defineField({name: 'field', title: 'Field', type: 'string', description: 'Its key.'}),
            defineField({name: 'option', title: 'Option', type: 'string', description: 'Its key.'}),
            recipients('Who is told.'),
          ],
        }),
      ],
    }),
    defineField({
      name: 'formGoneAt',
      title: 'Form deleted',
      type: 'datetime',
      description: 'When the server first missed its form. It is erased 30 days later.',
      hidden: true,
    }),
  ],
  preview: {prepare: () => ({title: 'Who is told'})},
})

const addressesIn = (holder: unknown) => listAt(holder, 'recipients').map(String).filter(isEmail)

/** Those for the lead's answers or, failing that, the form's own. It may be nobody. */
export function recipientsOf({answers = []}: Lead, delivery: unknown) {
  const chosen = listAt(delivery, 'routes')
    .filter((route) =>
      answers.some(
        ({field, options = []}) =>
          field === valueAt(route, 'field') &&
          options.some((each) => each === valueAt(route, 'option')),
      ),
    )
    .flatMap(addressesIn)
  return [...new Set(chosen.length > 0 ? chosen : addressesIn(delivery))]
}
