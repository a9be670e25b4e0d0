import {
  defineArrayMember,
  defineField,
  type FieldDefinition,
  type ValidationContext,
} from '@sanity/types'
import {FILE_KINDS, FILE_LIMITS} from '../forms/file-kinds.ts'
import {isUsableCode, kindOf, LONGEST, MOST_FIELDS, STEP_TYPE} from '../forms/read-questions.ts'
import type {QuestionKind} from '../forms/spec.ts'
import {listAt, stringAt, valueAt} from '../rules/records.ts'
import {checked, required, textThat} from './validation.ts'

/** The list that holds the field within which a value is. */
const fieldsAround = ({document, path = []}: ValidationContext) =>
  listAt(document, stringAt(path[0]) ?? '')

const keyAt = ({path = []}: ValidationContext) => stringAt(path[1], '_key')

function codeProblem(code: unknown, context: ValidationContext) {
  if (typeof code !== 'string') return true
  if (!isUsableCode(code))
    return /^[a-z][\w-]{0,49}$/.test(code)
      ? `The site uses “${code}” itself. Choose another.`
      : 'Start with a lower-case letter, and use only letters, digits and hyphens.'
  const rivals = fieldsAround(context).filter((each) => valueAt(each, 'code') === code)
  return rivals.length < 2 || 'Another field has this code.'
}

function conditionProblem(condition: unknown, context: ValidationContext) {
  const wanted = stringAt(condition, 'field')
  if (!wanted) return true
  const fields = fieldsAround(context)
  const placeOf = (key: unknown) => fields.findIndex((each) => valueAt(each, '_key') === key)
  const source = fields[placeOf(wanted)]
  if (!kindOf(source)) return 'The field that this depends on is gone. Choose another, or none.'
  if (placeOf(wanted) >= placeOf(keyAt(context)))
    return `Move this below “${stringAt(source, 'label')}”, which it depends on.`
  const keys = listAt(source, 'options').map((each) => valueAt(each, '_key'))
  const isWhole = listAt(condition, 'options').every((each) => keys.includes(each))
  return isWhole || 'An answer that this depends on is gone. Choose again.'
}

function isNotBelowLeast(most: number | string | undefined, {parent}: ValidationContext) {
  const least = valueAt(parent, 'min')
  const isBelow =
    most !== undefined && (typeof least === 'number' || typeof least === 'string') && most < least
  return !isBelow || 'No answer could be within these limits.'
}

const first = [
  defineField({
    name: 'label',
    title: 'Label',
    type: 'string',
    description: 'The question, as visitors read it.',
    validation: required('Write the label.'),
  }),
  defineField({name: 'help', title: 'Help', type: 'string', description: 'Shown under the label.'}),
  defineField({
    name: 'required',
    title: 'Required',
    type: 'boolean',
    description: 'When off, it is marked as optional.',
    initialValue: true,
  }),
]

const last = [
  defineField({
    name: 'showIf',
    title: 'Ask only if',
    type: 'object',
    description: 'Makes this depend on an earlier answer.',
    fields: [
      defineField({
        name: 'field',
        title: 'Field',
        type: 'string',
        description: 'The key of an earlier one.',
      }),
      defineField({
        name: 'options',
        title: 'Has one of',
        type: 'array',
        of: [defineArrayMember({type: 'string'})],
        description: 'The keys of its options. Empty: any answer.',
      }),
    ],
    validation: (rule) => rule.custom(conditionProblem),
  }),
  defineField({
    name: 'missing',
    title: 'Message when it is left empty',
    type: 'string',
    fieldset: 'more',
    description: 'Empty: a standard one.',
  }),
  defineField({
    name: 'code',
    title: 'Code',
    type: 'string',
    fieldset: 'more',
    description:
      'Names the answer for other systems. Keep it when you change the label, and in translations.',
    validation: (rule) => rule.custom(codeProblem),
  }),
]

const longest = (most: number) =>
  defineField({
    name: 'longest',
    title: 'Most characters',
    type: 'number',
    description: `Empty: ${most.toLocaleString('en')}.`,
    validation: (rule) => rule.integer().min(1).max(most),
  })

const NO_LIMIT = 'Empty: no limit.'

const numbers = (least: string, most: string) => [
  defineField({name: 'min', title: least, type: 'number', description: NO_LIMIT}),
  defineField({
    name: 'max',
    title: most,
    type: 'number',
    description: NO_LIMIT,
    validation: (rule) => rule.custom(isNotBelowLeast),
  }),
]

const dates = [
  defineField({name: 'min', title: 'Earliest', type: 'date', description: NO_LIMIT}),
  defineField({
    name: 'max',
    title: 'Latest',
    type: 'date',
    description: NO_LIMIT,
    validation: (rule) => rule.custom(isNotBelowLeast),
  }),
]

const options = defineField({
  name: 'options',
  title: 'Options',
  type: 'array',
  description: 'In this order.',
  of: [
    defineArrayMember({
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
          name: 'code',
          title: 'Code',
          type: 'string',
          description: 'Optional. What other systems are sent for it.',
          validation: checked(textThat(/^[\w-]{1,100}$/, 'Use letters, digits and hyphens.')),
        }),
      ],
      preview: {select: {title: 'label', subtitle: 'code'}},
    }),
  ],
  validation: required('Add an option.', (list) => {
    const codes = listAt(list).flatMap((each) => stringAt(each, 'code') ?? [])
    if (listAt(list).length === 0) return 'Add an option.'
    return new Set(codes).size < codes.length ? 'Two options have the same code.' : undefined
  }),
})

const holds = defineField({
  name: 'holds',
  title: 'What it holds',
  type: 'string',
  description: 'Browsers can then fill it in, and the Inbox lists an enquiry under the name.',
  options: {
    list: [
      {value: 'name', title: 'Their name'},
      {value: 'organization', title: 'Their company'},
      {value: 'street-address', title: 'Their street address'},
      {value: 'postal-code', title: 'Their postal code'},
    ],
  },
})

const {megabytes, files} = FILE_LIMITS

const ofFiles = [
  defineField({
    name: 'kinds',
    title: 'Kinds of file',
    type: 'array',
    of: [defineArrayMember({type: 'string'})],
    description:
      'With none ticked, PDF. Only staff with the Inbox can fetch what is sent. It is not scanned for viruses.',
    options: {list: Object.entries(FILE_KINDS).map(([value, {title}]) => ({value, title}))},
  }),
  defineField({
    name: 'megabytes',
    title: 'Largest file, in MB',
    type: 'number',
    description: `Empty: ${megabytes.usual}.`,
    validation: (rule) => rule.min(0.1).max(megabytes.most),
  }),
  defineField({
    name: 'max',
    title: 'Most files',
    type: 'number',
    description: `Empty: ${files.usual}.`,
    validation: (rule) => rule.integer().min(1).max(files.most),
  }),
]

const member = (kind: QuestionKind, title: string, own: FieldDefinition[] = []) =>
  defineArrayMember({
    name: `${kind}Field`,
    title,
    type: 'object',
    fieldsets: [{name: 'more', title: 'More', options: {collapsible: true, collapsed: true}}],
    fields: [...first, ...own, ...last],
    preview: {
      select: {label: 'label', isRequired: 'required', source: 'showIf.field'},
      prepare: ({label, isRequired, source}) => ({
        title: label,
        subtitle: [title, !isRequired && 'optional', source && 'depends on an answer']
          .filter(Boolean)
          .join(' · '),
      }),
    },
  })

const step = defineArrayMember({
  name: STEP_TYPE,
  title: 'New step',
  type: 'object',
  fields: [
    defineField({
      name: 'label',
      title: 'Title',
      type: 'string',
      description: 'The fields below are shown together, up to the next step.',
    }),
  ],
  preview: {
    select: {label: 'label'},
    prepare: ({label}) => ({title: `Step${label ? `: ${label}` : ''}`}),
  },
})

export const questionTypes = [
  member('text', 'Short text', [holds, longest(LONGEST.text)]),
  member('longText', 'Long text', [longest(LONGEST.longText)]),
  member('email', 'Email'),
  member('phone', 'Phone'),
  member('number', 'Number', numbers('Smallest', 'Largest')),
  member('date', 'Date', dates),
  member('choice', 'One choice', [options]),
  member('choices', 'Several choices', [options, ...numbers('Fewest', 'Most')]),
  member('consent', 'Consent'),
  member('file', 'File', ofFiles),
]

export const questionsField = defineField({
  name: 'fields',
  title: 'Fields',
  type: 'array',
  description: 'From top to bottom. The first email field is where your answers go.',
  of: [...questionTypes, step],
  options: {collapseItemsAfter: false},
  validation: required('Add a field.', (fields) => {
    if (!listAt(fields).some(kindOf)) return 'Add a field.'
    return listAt(fields).length > MOST_FIELDS
      ? `A form can have ${MOST_FIELDS} fields.`
      : undefined
  }),
})
