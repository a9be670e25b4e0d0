import {readQuestions} from '../../../schemas/forms/read-questions.ts'
import {CONTACT_FORM_ID} from '../../../schemas/forms/standard-forms.ts'
import {LANGUAGE_FIELDS, languageOf} from '../../../schemas/languages/languages.ts'
import type {Model} from '../../../schemas/model/model.ts'
import {pathOf, routingFrom, routingQuery} from '../../../schemas/model/routing.ts'
import {EVERY_FIELD, formPreviewPath, previewPathOf} from '../../../schemas/publishing/preview.ts'
import {listAt, nameOf, stringAt, valueAt} from '../../../schemas/rules/records.ts'

const LANGUAGE = LANGUAGE_FIELDS.join(', ')

/** A Form section that names no form shows the contact form. */
const SHOWS_IT = `(references($id) || references($original) || ($original == "${CONTACT_FORM_ID}"
  && count(coalesce(sections, section)[_type == "contactForm" && !defined(form._ref)]) > 0))`

export const formUseQuery = (model: Model) => ({
  fetch: `{"shared": *[_type == "sharedSection" && ${SHOWS_IT}]._id} {
    "versions": *[_type == "form" && (_id in [$id, $original] || translationOf == $original)] {_id, _type, fields, ${LANGUAGE}},
    "pages": *[defined(slug.current) && (${SHOWS_IT} || references(^.shared))] | order(slug.current) {
      _id, _type, title, name, kind, slug, ${LANGUAGE}
    },
    "routing": ${routingQuery(model)}
  }`,
  listen: `*[_type == "form" || ${SHOWS_IT}]`,
})

/** The form by itself, and then the pages that show this version of it. */
export function formLocations(result: unknown, id: string, model: Model) {
  const routing = routingFrom(valueAt(result, 'routing'), model)
  const spokenIn = (document: unknown) => languageOf(document, routing.languages)
  const versions = listAt(result, 'versions')
  const self = versions.find((each) => stringAt(each, '_id') === id)
  if (!self && id !== CONTACT_FORM_ID) return {message: 'Name it to preview it', locations: []}
  if (self && !routing.languages.offered.includes(spokenIn(self))) return undefined
  const pages = listAt(result, 'pages').flatMap((page) => {
    const theirs = versions.find((each) => spokenIn(each) === spokenIn(page))
    const isShown = theirs ? theirs === self : !valueAt(self, 'translationOf')
    const path = isShown && pathOf(page, routing)
    return path ? {title: nameOf(page) ?? path, href: previewPathOf(path)} : []
  })
  const use = pages.length === 1 ? 'one page' : `${pages.length || 'no'} pages`
  const href = previewPathOf(formPreviewPath(id))
  const hidesSome = readQuestions(valueAt(self, 'fields')).questions.some(
    ({when, step}) => when ?? step,
  )
  const whole = hidesSome ? [{title: 'Every field at once', href: `${href}?${EVERY_FIELD}=1`}] : []
  return {
    message: `Preview it beside its fields. It is on ${use}`,
    locations: [{title: 'The form by itself', href}, ...whole, ...pages],
  }
}
