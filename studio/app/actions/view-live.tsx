import type {DocumentActionComponent} from 'sanity'
import {CONTACT_FORM_ID} from '../../../schemas/forms/standard-forms.ts'
import {addressIn, languageOf, languagesOf} from '../../../schemas/languages/languages.ts'
import type {Model} from '../../../schemas/model/model.ts'
import {addressedIn, hasAddress, homePathOf} from '../../../schemas/model/routing.ts'
import {stringAt} from '../../../schemas/rules/records.ts'
import {iconOf} from '../config/icons.tsx'
import {useModel} from '../config/model-context.tsx'
import {useLiveQuery} from '../data/use-live-query.ts'
import {IN_LANGUAGE, paramsFor} from '../languages/filter.ts'
import {languageShowing} from '../languages/singletons.ts'
import {useLanguages} from '../languages/site-languages.tsx'
import {knownTo} from '../languages/translate/family.ts'

const icon = iconOf('globe')

/** Where documents show that no page refers to by name. */
const LISTED_IN: Record<string, string> = {
  teamMember: 'team',
  formSettings: 'contactForm',
  bookingSettings: 'consultationForm',
}

const shownOnQuery = (model: Model, inLanguage: string) => `coalesce(
  *[references($ids) && defined(slug.current) && ${addressedIn(model)} && ${inLanguage}][0],
  *[_type == "page" && _id in path("*") && ($section in sections[]._type || $type in sections[].list.collection) && ${inLanguage}][0]
) {_type, kind, slug}`

/** Opens the document's page or, if it has none, a page that shows it. A home path leads on by itself. */
export const useViewLive: DocumentActionComponent = ({id, type, published}) => {
  const model = useModel()
  const languages = useLanguages() ?? languagesOf(undefined, model.translatable)
  const isContent = model.translatable.has(type) || hasAddress(type, model)
  const language = isContent ? languageOf(published, languages) : languageShowing(id, languages)
  const isOptional = model.collections.get(type)?.pagesAreOptional
  const needsOwn = type === 'redirect' || (hasAddress(type, model) && !isOptional)
  const query = needsOwn ? 'null' : shownOnQuery(model, languages.isListed ? IN_LANGUAGE : 'true')
  const shownOn = useLiveQuery<unknown>(query, '_id == $id', {
    id,
    ids: knownTo(id, published),
    type,
    section: id.startsWith(CONTACT_FORM_ID) ? 'contactForm' : (LISTED_IN[type] ?? ''),
    ...paramsFor(language, languages),
  })
  const home =
    homePathOf(published, model) ?? (needsOwn ? undefined : (homePathOf(shownOn, model) ?? '/'))
  const isOffered = languages.offered.includes(language)
  const address = home && isOffered ? addressIn(language, home, languages) : undefined
  const path = type === 'redirect' ? stringAt(published, 'from') : address
  const why = isOffered ? 'It is not published yet' : 'The site does not list its language'
  return {
    label: 'View live',
    icon,
    disabled: !path,
    title: path ? undefined : why,
    onHandle: () => window.open(new URL(path ?? '/', location.origin), '_blank', 'noopener'),
  }
}
