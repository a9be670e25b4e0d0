import {wording} from '../../../../schemas/documents/wording.ts'
import {
  addressIn,
  ENGLISH,
  languageOf,
  splitPrefix,
  withPrefix,
  type Languages,
} from '../../../../schemas/languages/languages.ts'
import {catalogueOf} from '../../../../schemas/languages/locale.ts'
import {languageName} from '../../../../schemas/languages/names.ts'
import {languageInId} from '../singletons.ts'
import {changed, type Change} from './changes.ts'

/** It takes the translatable `$types`. */
export const CENSUS_QUERY = `*[(_type in $types || _type == "${wording.name}") && _id in path("*")]
  {_id, _type, language, translationOf, "path": select(_type == "page" => slug.current)}`

export interface Counted {
  _id: string
  _type: string
  path?: string | null
}

export interface Consequences {
  facts: string[]
  warnings: string[]
}

const MOST_PATHS = 5

const counted = ({length}: unknown[]) =>
  length === 1 ? '1 published document' : `${length} published documents`

const inLanguage = (documents: Counted[], language: string, languages: Languages) =>
  documents.filter((each) => languageOf(each, languages) === language)

function labelsIn(language: string) {
  const name = languageName(language)
  if (!catalogueOf(language))
    return `Pagewright has no labels and messages in ${name}. They show in English until you write them under Labels and messages.`
  return catalogueOf(language) === catalogueOf(ENGLISH)
    ? `Labels and messages in ${name} come with Pagewright.`
    : `Labels and messages in ${name} come with Pagewright. They are model-translated, so read them over under Labels and messages.`
}

function moveOf(language: string, documents: Counted[], before: Languages, after: Languages) {
  const own = inLanguage(documents, language, before)
  const path = own.map((each) => each.path).find((each) => each && each !== '/') ?? '/about'
  const [from, to] = [before, after].map((each) => addressIn(language, path, each))
  return `${from} becomes ${to}, and so on for all in ${languageName(language)} (${counted(own)}).`
}

function factsOf(
  {kind, language}: Change,
  documents: Counted[],
  before: Languages,
  after: Languages,
) {
  const [name, main] = [languageName(language), languageName(before.offered[0])]
  const prefix = withPrefix(language, '/')
  if (kind === 'add') {
    const present = inLanguage(documents, language, after)
    return [
      `${name} lives under ${prefix}. A page is there once its translation is published.`,
      ...(present.length > 0
        ? [`In ${name} already, and so under ${prefix}: ${counted(present)}.`]
        : []),
      labelsIn(language),
    ]
  }
  if (kind === 'correct')
    return [
      `All that was not made in another language counts as ${name}, not ${languageName(before.original)}. No text is translated.`,
      language === after.offered[0]
        ? 'Its addresses stay as they are.'
        : `Its addresses move from ${withPrefix(before.original, '/')} to ${prefix}, and the old ones do not redirect.`,
      labelsIn(language),
    ]
  if (kind === 'makeDefault')
    return [
      moveOf(language, documents, before, after),
      moveOf(before.offered[0], documents, before, after),
      `Each old address redirects to its new one, unless a page in ${name} now has it.`,
      `New documents, and mail to staff, are in ${name}.`,
    ]
  return [
    `Each address under ${prefix} redirects to its version in ${main}, or else to the home page.`,
    `Add ${name} again, and it is all back.`,
  ]
}

function goingOutOfSight(documents: Counted[], before: Languages, after: Languages) {
  const isShown = (document: Counted, languages: Languages) =>
    languages.offered.includes(languageOf(document, languages))
  const going = documents.filter((each) => isShown(each, before) && !isShown(each, after))
  return [...Map.groupBy(going, (each) => languageOf(each, after))].map(
    ([language, all]) =>
      `${counted(all)} in ${languageName(language)} will be out of visitors’ sight while it is not listed.`,
  )
}

function shadowed(documents: Counted[], before: Languages, after: Languages) {
  const gained = after.offered.slice(1).filter((each) => before.offered.indexOf(each) < 1)
  return gained.flatMap((language) => {
    const paths = documents.flatMap(({path}) =>
      path && splitPrefix(path).prefix === language ? path : [],
    )
    const more = paths.length > MOST_PATHS ? ` and ${paths.length - MOST_PATHS} more` : ''
    return paths.length > 0
      ? `${languageName(language)} takes every address that starts with /${language}. Give these pages another first: ${paths.slice(0, MOST_PATHS).join(', ')}${more}.`
      : []
  })
}

/** What publishing a change will do, from the answer to `CENSUS_QUERY`. */
export function consequencesOf(change: Change, before: Languages, census: Counted[]): Consequences {
  const after = changed(before, change)
  const documents = census.filter(({_type}) => _type !== wording.name)
  const {kind, language} = change
  const lacksHome =
    kind === 'makeDefault' && !inLanguage(documents, language, after).some(({path}) => path === '/')
  const leavesLabels =
    kind === 'correct' && census.some(({_id}) => languageInId(_id) === before.original)
  return {
    facts: [...factsOf(change, documents, before, after), 'No document is changed or deleted.'],
    warnings: [
      ...goingOutOfSight(documents, before, after),
      ...shadowed(documents, before, after),
      ...(lacksHome
        ? [`${languageName(language)} has no published home page. Translate that first.`]
        : []),
      ...(leavesLabels
        ? [`What you wrote under Labels and messages stays with ${languageName(before.original)}.`]
        : []),
    ],
  }
}
