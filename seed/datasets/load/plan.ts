import type {SanityClient} from '@sanity/client'
import {namedLanguageOf} from '../../../schemas/languages/languages.ts'
import type {Model} from '../../../schemas/model/model.ts'
import {homePathOf} from '../../../schemas/model/routing.ts'
import {publishedIdOf} from '../../../schemas/rules/ids.ts'
import {stringAt} from '../../../schemas/rules/records.ts'
import type {SeedDocument} from '../../starters/builders/documents.ts'

export interface SeedChoices {
  /** Bring back sample documents that staff have deleted. */
  restoreDeleted?: boolean
  /** Put sample documents that still exist back as they came, drafts included. */
  overwrite?: boolean
}

export type Fate = 'created' | 'overwritten' | 'kept' | 'deleted' | 'displaced'

const PRESENT_QUERY = `*[_id in $ids || slug.current in $slugs] {_id, _type, kind, slug, language}`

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

  function fateOf(document: SeedDocument): Fate {
    const isItself = ({_id}: {_id: string}) => publishedIdOf(_id) === document._id
    const exists = present.some(isItself)
    if (exists && !overwrite) return 'kept'
    if (!exists && seededBefore.includes(document._id) && !restoreDeleted) return 'deleted'
    const path = homePathOf(document, model)
    const languageOf = (each: unknown) => namedLanguageOf(each, model.translatable)
    const isRival = (each: {_id: string}) =>
      !isItself(each) &&
      homePathOf(each, model) === path &&
      languageOf(each) === languageOf(document)
    if (path && present.some(isRival)) return 'displaced'
    return exists ? 'overwritten' : 'created'
  }

  return {
    fates: Map.groupBy(documents, fateOf),
    publishedIds: present.map(({_id}) => _id),
  }
}
