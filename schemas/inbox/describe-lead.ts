import {type Locale} from '../languages/locale.ts'
import type {Choice} from '../forms/spec.ts'
import {RELEASED_FIELDS} from '../forms/standard-forms.ts'
import {en} from '../languages/catalogues/en.ts'
import {listAt, stringAt} from '../rules/records.ts'
import type {Answer, Lead} from './documents.ts'

export interface Detail {
  field: string
  label: string
  value: string
  kind?: string
  files?: unknown
}

const {fields} = en

const FORMAT_1_LABELS: Record<string, Record<string, string>> = {
  contact: fields,
  consultation: {
    ...fields,
    preferredDate: fields.date,
    preferredTime: fields.time,
    name: fields.fullName,
    email: fields.emailAddress,
    message: fields.details,
  },
}

/** A lead's answers as they were asked. One of format 1 holds only codes, which `choices` name. */
export function answersOf(lead: Lead, choices: Choice[] = []): Answer[] {
  if (Array.isArray(lead.answers)) {
    const answers = lead.answers.filter((each) => stringAt(each, 'label') && stringAt(each, 'text'))
    // Staff may have corrected the address since.
    const own = answers.find(({kind}) => kind === 'email')
    const email = lead.email && {values: [lead.email], text: lead.email}
    return answers.map((each) => (each === own ? {...each, ...email} : each))
  }
  return listAt(RELEASED_FIELDS, lead.formType)
    .map(String)
    .flatMap((name) => {
      const value = stringAt(lead, name)
      const isChoice = name === 'projectType' || name === 'budget'
      const choice = isChoice ? choices.find((each) => each.value === value) : undefined
      const kind = isChoice ? 'choice' : name === 'email' || name === 'phone' ? name : 'text'
      const label = FORMAT_1_LABELS[lead.formType]?.[name] ?? name
      return value ? {name, kind, label, values: [value], text: choice?.label ?? value} : []
    })
}

/** What the visitor filled in, under the labels that they saw. */
export const detailsOf = (lead: Lead, choices: Choice[]): Detail[] =>
  answersOf(lead, choices).map(({name, label, text, kind, files}) => ({
    field: name,
    label,
    value: text,
    kind,
    files,
  }))

/** As plain text. A label that is a question or a sentence takes no colon. */
export const linesOf = (details: {label: string; value: string}[], {words, say}: Locale) =>
  details
    .map(({label, value}) =>
      /\p{Terminal_Punctuation}$/u.test(label)
        ? `${label} ${value}`
        : say(words.mail.detail, {label, value}),
    )
    .join('\n')

export const sourceOf = (lead: Lead, {source} = en): Detail[] =>
  Object.entries(source).flatMap(([field, label]) => {
    const value = stringAt(lead, 'source', field)
    return value ? {field, label, value} : []
  })
