import type {Mutation, SanityClient} from '@sanity/client'
import {languageOf, languagesOf, tagOf} from '../../../schemas/languages/languages.ts'
import {GROUP_TYPE, membersOf} from '../../../schemas/languages/translations.ts'
import type {Model} from '../../../schemas/model/model.ts'
import {homePathOf} from '../../../schemas/model/routing.ts'
import {publishedIdOf, SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import {listAt, stringAt} from '../../../schemas/rules/records.ts'
import type {SeedDocument} from '../../starters/builders/documents.ts'

export interface SeedChoices {
  /** Bring back sample documents that staff have deleted. */
  restoreDeleted?: boolean
  /** Put sample documents that still exist back as they came, drafts included. */
  overwrite?: boolean
}

export type Fate = 'created' | 'overwritten' | 'kept' | 'deleted' | 'displaced' | 'unoffered'

const PRESENT_QUERY = `*[_id in $ids || slug.current in $slugs]
  {_id, _type, kind, slug, language, translationOf, languages, translations}`

const isWritten = (fate?: Fate) => fate === 'created' || fate === 'overwritten'

const isThere = (fate?: Fate) => fate === 'kept' || isWritten(fate)

/** Decides what happens to each document. Nothing is written. */
export async function planSeed(
  client: SanityClient,
  documents: SeedDocument[],
  seededBefore: string[],
  {restoreDeleted, overwrite, model}: SeedChoices & {model: Model},
) {
  const present = await client.fetch<{_id: string}[]>(
    PRESENT_QUERY,
    {
      ids: documents.flatMap(({_id}) => [_id, `drafts.${_id}`]),
      slugs: documents.flatMap((document) => stringAt(document, 'slug', 'current') ?? []),
    },
    {perspective: 'raw'},
  )

  const presentAs = (id: string) => present.find(({_id}) => publishedIdOf(_id) === id)
  const isSettings = ({_id}: {_id: string}) => _id === SINGLETON_IDS.siteSettings
  const kept = overwrite ? undefined : present.find(isSettings)
  const languages = languagesOf(kept ?? documents.find(isSettings), model.translatable)

  function fateOfId(id: string | undefined) {
    const document = documents.find(({_id}) => _id === id)
    return document && fateOf(document)
  }

  /** One that exists is never put back, since staff may have added languages to it. */
  function fateOfGroup(group: SeedDocument): Fate {
    if (presentAs(group._id)) return 'kept'
    const fates = membersOf(group).map(fateOfId)
    if (fates.filter(isThere).length < 2) return fates.find((fate) => !isThere(fate)) ?? 'deleted'
    const isWanted = fates.some(isWritten) || restoreDeleted || !seededBefore.includes(group._id)
    return isWanted ? 'created' : 'deleted'
  }

  function fateOf(document: SeedDocument): Fate {
    if (document._type === GROUP_TYPE) return fateOfGroup(document)
    const isItself = ({_id}: {_id: string}) => publishedIdOf(_id) === document._id
    const exists = present.some(isItself)
    if (exists && !overwrite) return 'kept'
    if (!exists && seededBefore.includes(document._id) && !restoreDeleted) return 'deleted'
    // What staff have taken off the site does not come back in another language.
    const originalId = stringAt(document, 'translationOf')
    const original = exists ? undefined : fateOfId(originalId)
    if (original && !isThere(original)) return original
    const isUnpublished = original === 'kept' && !present.some(({_id}) => _id === originalId)
    if (isUnpublished && !restoreDeleted) return 'deleted'
    const named = tagOf(document.language)
    if (!exists && named && !languages.offered.includes(named)) return 'unoffered'
    const path = homePathOf(document, model)
    const isRival = (each: {_id: string}) =>
      !isItself(each) &&
      homePathOf(each, model) === path &&
      languageOf(each, languages) === languageOf(document, languages)
    if (path && present.some(isRival)) return 'displaced'
    return exists ? 'overwritten' : 'created'
  }

  /** Puts what is written into its group, where that exists without it. */
  const joins = documents.flatMap((group): Mutation[] => {
    const stored = group._type === GROUP_TYPE && presentAs(group._id)
    if (!stored) return []
    const own = listAt(stored, 'translations')
    const added = listAt(group, 'translations').filter((entry) => {
      const id = stringAt(entry, 'value', '_ref') ?? ''
      const isTaken = own.some((each) => stringAt(each, 'language') === stringAt(entry, 'language'))
      return !isTaken && !membersOf(stored).includes(id) && isWritten(fateOfId(id))
    })
    const set = {translations: [...own, ...added]}
    return added.length > 0 ? [{patch: {id: stored._id, set}}] : []
  })

  return {
    joins,
    fates: Map.groupBy(documents, fateOf),
    publishedIds: present.map(({_id}) => _id),
  }
}
