import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {required, textThat} from '../fields/validation.ts'
import {MAIL_WORDING, type VisitorMail} from '../forms/mail-wording.ts'

const line = <const Name extends string>(
  name: Name,
  title: string,
  description: string,
  initialValue: string,
) => ({
  name,
  title,
  description,
  initialValue,
  type: 'string' as const,
  validation: required('Fill this in.'),
})

const option = defineArrayMember({
  name: 'option',
  title: 'Option',
  type: 'object',
  fields: [
    defineField({
      name: 'label',
      title: 'Label',
      type: 'string',
      description: 'What visitors see.',
      validation: required('Write the label.'),
    }),
    defineField({
      name: 'value',
      title: 'Code',
      type: 'string',
      description:
        'Stored with each lead and sent to other systems. Keep it when you change the label.',
      validation: required(
        'Write a code.',
        textThat(/^[\w-]{1,100}$/, 'Use letters, digits and hyphens.'),
      ),
    }),
  ],
  preview: {select: {title: 'label', subtitle: 'value'}},
})

const options = <const Name extends string>(
  name: Name,
  title: string,
  labels: Record<string, string>,
) => ({
  name,
  title,
  type: 'array' as const,
  group: 'forms',
  description: 'The choices in the consultation form, in this order.',
  of: [option],
  initialValue: Object.entries(labels).map(([value, label]) => ({
    _key: value,
    _type: 'option',
    value,
    label,
  })),
  validation: required('Keep at least one.'),
})

const success = <const Name extends string>(
  name: Name,
  form: string,
  title: string,
  text: string,
) => ({
  name,
  title: `After ${form}`,
  type: 'object' as const,
  group: 'forms',
  description: 'What the visitor sees once it is safely stored.',
  fields: [
    line('title', 'Title', 'Shown in bold.', title),
    line('text', 'Text', 'What happens next.', text),
  ],
  initialValue: {title, text},
  validation: required('Fill this in.'),
})

function mail<const Name extends VisitorMail>(name: Name) {
  const {title, subject, text} = MAIL_WORDING[name]
  const placeholders = text.includes('{when}') ? '{when}, {company}' : '{company}'
  return {
    name,
    title,
    type: 'object' as const,
    group: 'mail',
    description: 'Links and meeting details are added under your text.',
    options: {collapsible: true, collapsed: true},
    fields: [
      line('subject', 'Subject', 'One line.', subject),
      {
        ...line('text', 'Text', `You can use ${placeholders}, {email} and {phone}.`, text),
        type: 'text' as const,
        rows: 6,
      },
    ],
    initialValue: {subject, text},
    validation: required('Fill this in.'),
  }
}

export const formSettings = defineType({
  name: 'formSettings',
  title: 'Forms and mail',
  type: 'document',
  groups: [
    {name: 'forms', title: 'Forms', default: true},
    {name: 'mail', title: 'Mail to visitors'},
  ],
  fields: [
    options('projectTypes', 'Project types', {
      new: 'Something new',
      existing: 'Something that we have already',
      other: 'Other',
    }),
    options('budgets', 'Budgets', {
      small: 'Small',
      medium: 'Medium',
      large: 'Large',
      'not-sure': 'Not sure yet',
    }),
    defineField({
      name: 'privacyNote',
      title: 'Privacy note',
      type: 'simpleText',
      group: 'forms',
      description: 'Shown under every form.',
    }),
    success(
      'contact',
      'a message',
      'Message sent successfully!',
      "We'll get back to you as soon as possible.",
    ),
    success(
      'consultation',
      'a consultation request',
      'Consultation Request Submitted!',
      "We'll contact you shortly to confirm your consultation time.",
    ),
    success(
      'booked',
      'a consultation that is confirmed automatically',
      'Consultation Booked!',
      'The meeting details and a calendar invite are on their way.',
    ),
    success(
      'newsletter',
      'a newsletter sign-up',
      'Check your inbox',
      'Open the link in our email to confirm your subscription.',
    ),
    mail('acknowledgement'),
    mail('requested'),
    // Optional, so that settings which were stored without it can still be published.
    {
      ...mail('requestMoved'),
      description: 'Left empty, the standard wording is sent.',
      validation: undefined,
    },
    mail('confirmed'),
    mail('moved'),
    mail('reminder'),
    mail('declined'),
    mail('cancelled'),
    mail('optIn'),
    mail('welcome'),
  ],
  preview: {prepare: () => ({title: 'Forms and mail'})},
})
