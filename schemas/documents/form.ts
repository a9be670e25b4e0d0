import {defineField, defineType} from '@sanity/types'
import {choices} from '../fields/choices.ts'
import {sampleField} from '../fields/common.ts'
import {questionsField} from '../fields/questions.ts'
import {required} from '../fields/validation.ts'

const STANDARD = 'Empty: that of a message, under Forms and mail.'

export const form = defineType({
  name: 'form',
  title: 'Form',
  type: 'document',
  groups: [
    {name: 'fields', title: 'Fields', default: true},
    {name: 'after', title: 'Once it is sent'},
  ],
  fields: [
    defineField({
      name: 'title',
      title: 'Name',
      type: 'string',
      group: 'fields',
      description: 'Names it in the Inbox and in mail to staff. A Form section puts it on a page.',
      validation: required('Name the form.'),
    }),
    {...questionsField, group: 'fields'},
    defineField({
      name: 'sequel',
      title: 'The visitor gets',
      type: 'string',
      group: 'after',
      description: 'A file is private: only those who send the form get a link, which expires.',
      options: {
        list: choices(
          {value: 'message', title: 'A message'},
          {value: 'page', title: 'A page'},
          {value: 'file', title: 'A message and a file'},
        ),
        layout: 'radio',
      },
      initialValue: 'message',
    }),
    defineField({
      name: 'page',
      title: 'Page',
      type: 'reference',
      weak: true,
      to: [{type: 'page' as const}],
      group: 'after',
      description: 'While it is not published, they get the message.',
      options: {disableNew: true},
      hidden: ({document}) => document?.sequel !== 'page',
      validation: (rule) =>
        rule.custom((page, {document}) =>
          document?.sequel === 'page' && !page ? 'Choose the page.' : true,
        ),
    }),
    defineField({
      name: 'successTitle',
      title: 'Message',
      type: 'string',
      group: 'after',
      description: `Shown in bold. ${STANDARD}`,
    }),
    defineField({
      name: 'successText',
      title: 'What happens next',
      type: 'text',
      rows: 2,
      group: 'after',
      description: 'Follows the message.',
    }),
    defineField({
      name: 'acknowledge',
      title: 'Send them an email',
      type: 'boolean',
      group: 'after',
      description:
        'It goes to the address in the first email field, and repeats nothing that they typed.',
      initialValue: true,
    }),
    defineField({
      name: 'mailSubject',
      title: 'Its subject',
      type: 'string',
      group: 'after',
      description: STANDARD,
      hidden: ({document}) => document?.acknowledge === false,
    }),
    defineField({
      name: 'mailText',
      title: 'Its text',
      type: 'text',
      rows: 6,
      group: 'after',
      description: `You can use {company}, {email} and {phone}. ${STANDARD}`,
      hidden: ({document}) => document?.acknowledge === false,
    }),
    {...sampleField, group: 'after'},
  ],
  preview: {select: {title: 'title'}},
})
