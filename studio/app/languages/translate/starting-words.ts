import type {SanityClient} from 'sanity'
import {WORD_FIELDS} from '../../../../schemas/documents/settings-translation.ts'
import {wordingIdOf} from '../../../../schemas/documents/wording.ts'
import {formSettingsIn, writtenOr} from '../../../../schemas/forms/standard-wording.ts'
import {en, type Words} from '../../../../schemas/languages/catalogues/en.ts'
import {localeOf} from '../../../../schemas/languages/locale.ts'
import type {Model} from '../../../../schemas/model/model.ts'
import {fetchRouting} from '../../../../schemas/model/routing.ts'
import {IN_USE_QUERY, offered, type InUse} from '../../../../schemas/rules/kinds.ts'
import {isRecord, listAt, valueAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import type {Singleton} from '../../../../schemas/languages/singletons.ts'

/** What a translation takes over. Former addresses lead to the original, and stay its own. */
export const contentOf = (document: UnknownRecord | null | undefined): UnknownRecord =>
  Object.fromEntries(
    Object.entries(document ?? {}).filter(
      ([name, value]) => !name.startsWith('_') && name !== 'formerPaths' && value !== undefined,
    ),
  )

function formWords(original: unknown, words: Words) {
  const all = formSettingsIn(original, original, words)
  const typed = (list: string) =>
    listAt(all, list)
      .filter(isRecord)
      .map((choice) => Object.assign({_type: 'option'}, choice))
  return {...all, projectTypes: typed('projectTypes'), budgets: typed('budgets')}
}

async function settingsWords(client: SanityClient, model: Model, original: unknown, words: Words) {
  const raw = client.withConfig({perspective: 'raw'})
  const [{categories}, inUse] = await Promise.all([
    fetchRouting(raw, model),
    raw.fetch<InUse>(IN_USE_QUERY),
  ])
  const heading = valueAt(original, 'notFoundHeading')
  return {
    ...Object.fromEntries(WORD_FIELDS.map((name) => [name, valueAt(original, name)])),
    notFoundHeading: writtenOr(heading, en.notFound.heading, words.notFound.heading),
    projectCategories: offered(categories, inUse.categories).map(({value: code, title}) => ({
      _key: code,
      _type: 'tabName',
      code,
      title,
    })),
  }
}

/** A singleton's translation as it begins: staff's words to translate, and ours translated already. */
export async function startingWordsOf(
  client: SanityClient,
  model: Model,
  {id, type}: Singleton,
  language: string,
) {
  const [draft, published, wording] = await client.getDocuments([
    `drafts.${id}`,
    id,
    wordingIdOf(language),
  ])
  const original = draft ?? published
  const {words} = localeOf(language, wording)
  const linked = (content: typeof original | UnknownRecord) => ({
    ...contentOf(content),
    language,
    translationOf: id,
  })
  if (type === 'formSettings') return linked(formWords(original, words))
  if (type === 'siteSettings') return linked(await settingsWords(client, model, original, words))
  return linked(original)
}
