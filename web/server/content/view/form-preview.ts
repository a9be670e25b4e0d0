import {CONTACT_FORM_ID} from '../../../../schemas/forms/standard-forms.ts'
import {languageOf} from '../../../../schemas/languages/languages.ts'
import {formPreviewPath} from '../../../../schemas/publishing/preview.ts'
import {stringAt} from '../../../../schemas/rules/records.ts'
import type {Section} from '../../../../schemas/sections/registry.ts'
import type {Route, View} from '../../../ui/view.ts'
import {createScope, type ContentOptions} from '../resolve/create-scope.ts'
import {fetchWhole} from '../source/fetch-documents.ts'
import {headOf} from './head.ts'
import {resolveUnstored} from './page.ts'
import {loadSite} from './site.ts'

function unfolded(section: Section): Section {
  if (section._type !== 'contactForm' || !section.form) return section
  const questions = section.form.questions.map(({when: _when, step: _step, ...always}) => always)
  return {...section, form: {...section.form, questions, steps: undefined}}
}

/** A form on a page of its own, in its language, for the Studio's preview. */
export async function loadFormView(
  id: string,
  options: ContentOptions,
  showsAll: boolean,
): Promise<View> {
  const stored = await fetchWhole(options.client, id)
  const {site, settings, scope} = await loadSite(createScope(options), options, (languages) =>
    stored ? languageOf(stored, languages) : languages.offered[0],
  )
  const {staff, form} = scope.locale.words
  const title = stringAt(stored, 'title') ?? (id === CONTACT_FORM_ID ? staff.contactForm : '…')
  const section = {
    _key: id,
    _type: 'contactForm',
    form: {_ref: id},
    heading: title,
    buttonLabel: form.send,
  }
  const resolved = await resolveUnstored([section], scope)
  const sections = showsAll ? resolved.map(unfolded) : resolved
  const route: Route =
    sections.length > 0
      ? {type: 'page', _id: id, path: formPreviewPath(id), title, parents: [], sections}
      : {type: 'notFound', heading: form.noFields, redirects: false}
  return {site, route, head: headOf({title}, settings, options.siteUrl)}
}
