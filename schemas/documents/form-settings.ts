import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {required, textThat} from '../fields/validation.ts'
import {standardMail, VISITOR_MAILS, type VisitorMail} from '../forms/mail-wording.ts'
import {standardAnswer, standardChoices, type Answer} from '../forms/standard-wording.ts'
import {en} from '../languages/catalogues/en.ts'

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

function success<const Name extends Answer>(name: Name, form: string) {
  const {title, text} = standardAnswer(name, en)
  return {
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
  }
}

function mail<const Name extends VisitorMail>(name: Name) {
  const {subject, text} = standardMail(name, en)
  const placeholders = text.includes('{when}') ? '{when}, {company}' : '{company}'
  return {
    name,
    title: VISITOR_MAILS[name],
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
    options('projectTypes', 'Project types', standardChoices(en).projectTypes),
    options('budgets', 'Budgets', standardChoices(en).budgets),
    defineField({
      name: 'privacyNote',
      title: 'Privacy note',
      type: 'simpleText',
      group: 'forms',
      description: 'Shown under every form.',
    }),
    success('contact', 'a message'),
    success('consultation', 'a consultation request'),
    success('booked', 'a consultation that is confirmed automatically'),
    success('newsletter', 'a newsletter sign-up'),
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
