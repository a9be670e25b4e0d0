import {settingsTranslation, WORD_FIELDS} from '../documents/settings-translation.ts'
import {formSettingsIn, standardChoices} from '../forms/standard-wording.ts'
import {en} from '../languages/catalogues/en.ts'
import {translationIdOf} from '../languages/translations.ts'
import {hasAddress, pathOf} from '../model/routing.ts'
import {SINGLETON_IDS} from '../rules/ids.ts'
import {isRecord, listAt, stringAt, valueAt} from '../rules/records.ts'
import {findingAt, findingOn, type Finding, type StoredDocument} from './finding.ts'
import type {Site} from './site.ts'
import {writtenIn} from './written-in.ts'

/** As many as a list of quotes shows when none are chosen. */
const NEWEST_QUOTES = 3

function lacking(original: StoredDocument, draft: StoredDocument | undefined, {model}: Site) {
  if (!draft) return findingOn(original, 'No translation.', model)
  const message = 'Only a draft. Finish it, and publish.'
  return {...findingOn(draft, message, model), document: original}
}

/** Our own English follows the language by itself. */
function hasOwnWording(forms: StoredDocument) {
  const own = formSettingsIn(forms, forms, en)
  const isReworded = Object.entries(formSettingsIn(undefined, undefined, en)).some(
    ([name, ours]) => isRecord(ours) && JSON.stringify(own[name]) !== JSON.stringify(ours),
  )
  const hasOwnChoice = Object.entries(standardChoices(en)).some(([list, labels]) =>
    listAt(own, list).some(
      (each) => valueAt(each, 'label') !== valueAt(labels, stringAt(each, 'value') ?? ''),
    ),
  )
  return isReworded || hasOwnChoice || listAt(forms, 'privacyNote').length > 0
}

const hasWords = (value: unknown) =>
  Boolean(stringAt(value) ?? stringAt(value, 'label')) || listAt(value).length > 0

/** The fields of the settings' translation that have something to translate. */
function wordedFields(settings: StoredDocument, site: Site): string[] {
  const structure = site.byId.get(SINGLETON_IDS.siteStructure)
  const hasTabs =
    listAt(structure, 'projectCategories').length > 0 && site.ofType('caseStudy').length > 0
  return [
    ...WORD_FIELDS.filter((name) => hasWords(settings[name]))
      .filter((name) => settings[name] !== en.notFound.heading)
      .filter((name) => name !== 'announcementLink' || hasWords(settings.announcement)),
    ...(hasTabs ? ['projectCategories'] : []),
  ]
}

function inSingletons(language: string, site: Site): Finding[] {
  if (language === site.routing.languages.original) return []
  const {navigation, siteSettings, formSettings} = SINGLETON_IDS
  return [navigation, siteSettings, formSettings].flatMap((id) => {
    const original = site.byId.get(id)
    if (!original || (id === formSettings && !hasOwnWording(original))) return []
    const fields = id === siteSettings ? wordedFields(original, site) : undefined
    if (fields?.length === 0) return []
    const translation = site.byId.get(translationIdOf(id, language))
    const draft = site.versions.stored.get(`drafts.${translationIdOf(id, language)}`)
    if (!translation) return lacking(original, draft, site)
    return settingsTranslation.fields
      .filter(({name}) => fields?.includes(name) && !hasWords(translation[name]))
      .map(({name, title}) => findingAt(translation, name, `“${title}” is empty.`))
  })
}

/** The ids of the authors and quotes that a visitor can meet, among others. */
function namedIn(site: Site) {
  const parts = site.documents.flatMap(site.partsOf)
  const showsNewest = parts.some(
    ({type, value}) => type === 'testimonialList' && listAt(value).length === 0,
  )
  const newest = (showsNewest ? site.routing.languages.offered : []).flatMap((language) =>
    site
      .ofType('testimonial', language)
      .filter((each) => stringAt(each, 'quote') && stringAt(each, 'name'))
      .slice(-NEWEST_QUOTES),
  )
  return new Set([
    ...parts.flatMap(({type, value}) => (type === 'reference' && stringAt(value, '_ref')) || []),
    ...newest.map(({_id}) => _id),
  ])
}

/** Pages come first, and posts last with the newest first, since a long list is cut. */
function inOrder(documents: StoredDocument[]) {
  const {
    page = [],
    post = [],
    other = [],
  } = Object.groupBy(documents, ({_type}) =>
    _type === 'page' || _type === 'post' ? _type : 'other',
  )
  return [...page, ...other, ...post.toReversed()]
}

export function untranslatedIn(language: string, site: Site): Finding[] {
  const {routing, model, versions} = site
  const named = namedIn(site)
  const isInLanguage = (each: StoredDocument) => writtenIn(each, routing) === language
  function isShown(document: StoredDocument) {
    const {_id, _type} = document
    if (_type === 'author' || _type === 'testimonial')
      return versions.versionsOf(_id).some((each) => named.has(each._id))
    const needsAddress = hasAddress(_type, model) && !model.collections.get(_type)?.pagesAreOptional
    return !needsAddress || Boolean(pathOf(document, routing))
  }

  const candidates = site.documents.filter(({_type}) => model.translatable.has(_type))
  const found = inOrder(candidates).flatMap((document) => {
    const all = versions
      .versionsOf(document._id)
      .filter(({_id}) => site.byId.has(_id))
      .toSorted((a, b) => (a._id < b._id ? -1 : 1))
    // Each group is named once, by its original if that is in sight.
    const first = all.find((each) => !versions.originalOf(each)) ?? all[0]
    if (document !== first || all.some(isInLanguage) || !isShown(document)) return []
    return lacking(document, versions.draftsOf(document._id).find(isInLanguage), site)
  })
  return [...inSingletons(language, site), ...found]
}
