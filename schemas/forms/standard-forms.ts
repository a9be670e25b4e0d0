// The forms that a site has from the start. Their names and limits are the released bodies of the API.
import type {Words} from '../languages/catalogues/en.ts'
import type {FormSetup} from './setup.ts'
import type {FormSpec, Question} from './spec.ts'

/** Until staff publish a form with this id, the contact form is `contactFormIn` the reader's language. */
export const CONTACT_FORM_ID = 'pagewright-contact-form'

/** As a `form` document stores it. */
export function contactFormIn({fields, staff}: Words) {
  const field = (_type: string, code: string, label: string, missing: string, more = {}) => ({
    _key: code,
    _type,
    code,
    label,
    required: true,
    missing,
    ...more,
  })
  return {
    title: staff.contactForm,
    fields: [
      field('textField', 'name', fields.name, fields.noName, {longest: 200, holds: 'name'}),
      field('emailField', 'email', fields.email, fields.noEmail),
      field('textField', 'subject', fields.subject, fields.noSubject),
      field('longTextField', 'message', fields.message, fields.noMessage),
    ],
  }
}

const emailUnder = (label: string, {fields}: Words): Question => ({
  name: 'email',
  kind: 'email',
  label,
  required: true,
  missing: fields.noEmail,
  longest: 254,
  autoComplete: 'email',
})

export const newsletterForm = ({success}: Pick<FormSetup, 'success'>, words: Words): FormSpec => ({
  formType: 'newsletter',
  questions: [emailUnder(words.fields.email, words)],
  success: success.newsletter,
})

/** The two that a picker of times answers. */
export const slotQuestions = (times: string[], {fields}: Words): Question[] => [
  {
    name: 'preferredDate',
    kind: 'date',
    label: fields.date,
    required: true,
    missing: fields.noDate,
    longest: 40,
  },
  {
    name: 'preferredTime',
    kind: 'choice',
    label: fields.time,
    required: true,
    missing: fields.noTime,
    longest: 40,
    options: times.map((time) => ({value: time, label: time})),
  },
]

export const asksName = ({name, autoComplete}: Question) =>
  autoComplete === 'name' || name === 'name'
export const asksEmail = ({kind}: Question) => kind === 'email'

export const isSlotQuestion = ({name}: {name: string}) => /^preferred(Date|Time)$/.test(name)

export function consultationQuestions(
  setup: Pick<FormSetup, 'times' | 'projectTypes' | 'budgets'>,
  words: Words,
): Question[] {
  const {fields} = words
  const list = {kind: 'choice', isList: true, longest: 100} as const
  return [
    ...slotQuestions(setup.times, words),
    {
      name: 'name',
      kind: 'text',
      label: fields.fullName,
      required: true,
      missing: fields.noName,
      longest: 200,
      autoComplete: 'name',
    },
    emailUnder(fields.emailAddress, words),
    // Any text will do, as it always has.
    {name: 'phone', kind: 'text', label: fields.phone, longest: 50, autoComplete: 'tel'},
    {
      name: 'company',
      kind: 'text',
      label: fields.company,
      longest: 200,
      autoComplete: 'organization',
    },
    {
      ...list,
      name: 'projectType',
      label: fields.projectType,
      required: true,
      missing: fields.noProjectType,
      options: setup.projectTypes,
    },
    {...list, name: 'budget', label: fields.budget, options: setup.budgets},
    {name: 'message', kind: 'longText', label: fields.details, longest: 10_000},
  ]
}

export const consultationForm = (
  setup: Omit<FormSetup, 'privacyNote'>,
  words: Words,
): FormSpec => ({
  formType: 'consultation',
  questions: consultationQuestions(setup, words),
  success: setup.success.consultation,
})

/** What a lead of each released type has at its top level, and other systems are always sent. */
export const RELEASED_FIELDS = {
  contact: ['name', 'email', 'subject', 'message'],
  consultation: [
    'preferredDate',
    'preferredTime',
    'name',
    'email',
    'phone',
    'company',
    'projectType',
    'budget',
    'message',
  ],
  form: ['name', 'email'],
}
