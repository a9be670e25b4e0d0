import {checkForm} from '../../../../schemas/forms/rules.ts'
import type {FieldErrors, Question} from '../../../../schemas/forms/spec.ts'
import type {Locale} from '../../../../schemas/languages/locale.ts'
import {stringAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import type {Upload, Uploads} from './uploads.ts'

/** `checkForm`, where only files that really came can answer a file question. */
export function checkWithUploads(
  questions: Question[],
  input: UnknownRecord,
  uploads: Uploads,
  {words, language, say}: Locale,
) {
  const names = questions.flatMap(({kind, name}) => (kind === 'file' ? name : []))
  const given = {...input, ...Object.fromEntries(names.map((name) => [name, uploads.of(name)]))}
  const {values, errors} = checkForm(questions, given, {words: words.faults, language})
  const attached = uploads.all.filter(({question}) => question in values)
  for (const {question, name, isMisnamed} of attached)
    if (isMisnamed) errors[question] ??= say(words.files.misnamed, {name})
  const claimed = names.filter((name) =>
    [input[name]].flat().some((each) => stringAt(each) ?? stringAt(each, 'name')),
  )
  return {values, errors, attached, claimed}
}

/** For a page that comes back: no browser lets it fill in a file field. */
export function attachAgain(uploads: Upload[], {words, say}: Locale): FieldErrors {
  const entries = [...Map.groupBy(uploads, ({question}) => question)].map(([question, files]) => {
    const names = files.map(({name}) => name).join(', ')
    return [question, say(words.refusals.attachAgain, {names})] as const
  })
  return Object.fromEntries(entries)
}
