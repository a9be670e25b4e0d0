import {FORM_FIELDS, type FieldRule} from '../forms/rules.ts'
import type {Choice} from '../forms/setup.ts'
import {en} from '../languages/catalogues/en.ts'
import {stringAt} from '../rules/records.ts'
import type {Lead} from './documents.ts'

export interface Detail {
  field: string
  label: string
  value: string
}

/** What the visitor filled in, under the form's labels, with each choice's label for its code. */
export function detailsOf(lead: Lead, choices: Choice[], {fields} = en): Detail[] {
  return Object.entries<FieldRule>(FORM_FIELDS[lead.formType]).flatMap(([field, {label}]) => {
    const value = stringAt(lead, field)
    const isChoice = field === 'projectType' || field === 'budget'
    const choice = isChoice ? choices.find((each) => each.value === value) : undefined
    return value ? {field, label: fields[label], value: choice?.label ?? value} : []
  })
}

export const sourceOf = (lead: Lead, {source} = en): Detail[] =>
  Object.entries(source).flatMap(([field, label]) => {
    const value = stringAt(lead, 'source', field)
    return value ? {field, label, value} : []
  })
