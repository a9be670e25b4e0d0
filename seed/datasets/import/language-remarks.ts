import {tagOf, type Languages} from '../../../schemas/languages/languages.ts'
import {languageName} from '../../../schemas/languages/names.ts'
import {GROUP_TYPE} from '../../../schemas/languages/translations.ts'
import {listAt, stringAt} from '../../../schemas/rules/records.ts'
import type {Scratch} from '../files/scratch.ts'
import {tally} from '../tally.ts'
import type {Plan} from './plan.ts'

function unlisted({writes}: Plan, {offered, original, isListed}: Languages) {
  const fate = isListed ? 'so hidden' : `so shown as ${languageName(original)}`
  const named = writes.flatMap(({language}) => language ?? [])
  return {
    heading: `In languages that the site does not list, ${fate} (add them in the Studio, under Site settings, Languages)`,
    items: tally(
      named
        .filter((language) => !offered.includes(language))
        .map((language) => `${languageName(language)}, ${language}`),
    ),
  }
}

/** The plugin can be told to keep a document's language in another field. */
function unnamed({writes, model}: Plan, {original}: Languages, scratch: Scratch) {
  const silent = new Set(
    writes
      .filter(({type, language}) => model.translatable.has(type) && !language)
      .map(({id}) => id),
  )
  const entries = writes
    .filter(({type}) => type === GROUP_TYPE)
    .flatMap((group) => listAt(scratch.read(group), 'translations'))
  return {
    heading: `Grouped as translations but naming no language, so taken for ${languageName(original)} (give each a \`language\`, and import with --replace)`,
    items: entries.flatMap((entry) => {
      const [id = '', language] = [stringAt(entry, 'value', '_ref'), stringAt(entry, 'language')]
      return silent.has(id) && language && tagOf(language) !== original ? `${id}: ${language}` : []
    }),
  }
}

export const languageRemarks = (plan: Plan, languages: Languages, scratch: Scratch) => [
  unlisted(plan, languages),
  unnamed(plan, languages, scratch),
  {
    heading: 'Groups of translations, brought to the present shape',
    items: tally(plan.writes.flatMap(({id}) => plan.regrouped.get(id) ?? [])),
  },
]
