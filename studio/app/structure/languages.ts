import {TRANSLATED_SINGLETONS} from '../../../schemas/languages/singletons.ts'
import type {StructureBuilder} from 'sanity/structure'
import {wording, wordingIdOf} from '../../../schemas/documents/wording.ts'
import {isMultilingual, type Languages} from '../../../schemas/languages/languages.ts'
import {languageName} from '../../../schemas/languages/names.ts'
import {translationIdOf} from '../../../schemas/languages/translations.ts'
import type {Model} from '../../../schemas/model/model.ts'
import {iconOf} from '../config/icons.tsx'
import {API} from '../data/use-live-query.ts'
import {IN_LANGUAGE, paramsFor} from '../languages/filter.ts'
import {templateIn} from '../languages/singletons.ts'
import {hasTranslations} from '../languages/site-languages.tsx'
import {forms} from './forms.ts'
import {BY_PATH} from './pages.ts'

const LABELS = 'Labels and messages'

interface One {
  type: string
  id: string
  title: string
}

/** Its form starts from a template, so it can be opened before the document exists. */
const oneIn = (S: StructureBuilder, language: string, {type, id, title}: One, isNamed = true) =>
  S.listItem()
    .id(id)
    .title(title)
    .schemaType(type)
    .child(
      S.document()
        .schemaType(type)
        .documentId(id)
        .title(isNamed ? `${title} in ${languageName(language)}` : title)
        .initialValueTemplate(templateIn(type), {language}),
    )

const labelsIn = (S: StructureBuilder, language: string, isNamed = true) =>
  oneIn(S, language, {type: wording.name, id: wordingIdOf(language), title: LABELS}, isNamed)

export function labels(S: StructureBuilder, languages: Languages) {
  if (!isMultilingual(languages)) return labelsIn(S, languages.offered[0], false)
  const items = languages.offered.map((language) =>
    labelsIn(S, language).title(languageName(language)),
  )
  return S.listItem()
    .id('labels')
    .title(LABELS)
    .schemaType(wording.name)
    .child(S.list().title(LABELS).items(items))
}

function listIn(
  S: StructureBuilder,
  language: string,
  languages: Languages,
  type: string,
  title: string,
) {
  const templates = S.context.document
    .resolveNewDocumentOptions({type: 'structure', schemaType: type})
    .map((template) => ({...template, parameters: {...template.parameters, language}}))
  const list = S.documentTypeList(type)
    .title(`${title} in ${languageName(language)}`)
    .apiVersion(API.apiVersion)
    .filter(`_type == $type && ${IN_LANGUAGE}`)
    .params({type, ...paramsFor(language, languages)})
  const ordered = type === 'page' ? list.defaultOrdering(BY_PATH) : list
  const whole = ordered.initialValueTemplates(templates)
  if (type === 'form') return forms(S, whole, language)
  return S.listItem().id(type).title(title).schemaType(type).child(whole)
}

const pluralsOf = ({collections, translatable}: Model) =>
  Object.entries({
    page: 'Pages',
    post: 'Posts',
    author: 'Authors',
    category: 'Categories',
    ...Object.fromEntries([...collections.values()].map(({name, plural}) => [name, plural])),
    appointment: 'Kinds of appointment',
    sharedSection: 'Shared sections',
    testimonial: 'Testimonials',
    form: 'Forms',
  }).filter(([type]) => translatable.has(type))

function allIn(S: StructureBuilder, model: Model, language: string, languages: Languages) {
  const singletons = TRANSLATED_SINGLETONS.map(({id, type, translatedType, title}) =>
    language === languages.original
      ? S.listItem()
          .id(id)
          .title(title)
          .schemaType(type)
          .child(S.document().schemaType(type).documentId(id))
      : oneIn(S, language, {type: translatedType, id: translationIdOf(id, language), title}),
  )
  return S.list()
    .title(languageName(language))
    .items([
      ...pluralsOf(model).map(([type, title]) => listIn(S, language, languages, type, title)),
      S.divider(),
      ...singletons,
      labelsIn(S, language),
    ])
}

/** For each language, all that is in it. A site with one language has none of this. */
export const byLanguage = (S: StructureBuilder, model: Model, languages: Languages) =>
  hasTranslations(languages)
    ? [
        S.divider().title('By language'),
        ...languages.offered.map((language) =>
          S.listItem()
            .id(`in-${language}`)
            .title(languageName(language))
            .icon(iconOf('languages'))
            .child(() => allIn(S, model, language, languages)),
        ),
      ]
    : []
