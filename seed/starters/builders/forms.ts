import {form as formType} from '../../../schemas/documents/form.ts'
import {STEP_TYPE} from '../../../schemas/forms/read-questions.ts'
import type {QuestionKind} from '../../../schemas/forms/spec.ts'
import type {UnknownRecord} from '../../../schemas/rules/records.ts'
import type {Stored} from '../../../schemas/values/infer.ts'
import type {SeedDocument} from './documents.ts'

interface Details {
  help?: string
  required?: false
  holds?: 'name' | 'organization'
  min?: number
  max?: number
  kinds?: string[]
  megabytes?: number
  /** Labels, by code. */
  options?: Record<string, string>
  /** The code of an earlier field, and then any of its options'. */
  onlyIf?: [string, ...string[]]
}

/** Its code is its key too, as are its options'. */
export function field(kind: QuestionKind, code: string, label: string, details: Details = {}) {
  const {options, onlyIf: [source, ...answers] = [], ...rest} = details
  return {
    _key: code,
    _type: `${kind}Field`,
    code,
    label,
    required: true,
    ...rest,
    ...(options && {
      options: Object.entries(options).map(([key, text]) => ({
        _key: key,
        _type: 'option',
        code: key,
        label: text,
      })),
    }),
    ...(source && {showIf: {field: source, options: answers}}),
  }
}

export const step = (key: string, label: string) => ({_key: key, _type: STEP_TYPE, label})

export const form = (
  _id: string,
  words: Omit<Stored<typeof formType>, 'fields' | 'page'>,
  ...fields: UnknownRecord[]
): SeedDocument => ({
  _id,
  _type: formType.name,
  sequel: 'message',
  acknowledge: true,
  ...words,
  fields,
})

/** For a translation: the words of the field that stands at the same place in the original. */
export const asking = (
  label: string,
  {help, options}: {help?: string; options?: string[]} = {},
) => ({
  label,
  ...(help && {help}),
  ...(options && {options: options.map((each) => ({label: each}))}),
})
