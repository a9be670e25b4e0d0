import {type SanityClient, type SanityDocument} from 'sanity'
import {CONTACT_FORM_ID} from '../../../../schemas/forms/standard-forms.ts'
import type {Mutation} from '../../../../schemas/inbox/mutations.ts'
import {languageOf, type Languages} from '../../../../schemas/languages/languages.ts'
import {
  entryFor,
  groupOf,
  membersOf,
  translationIdOf,
} from '../../../../schemas/languages/translations.ts'
import type {Model} from '../../../../schemas/model/model.ts'
import {listAt, valueAt, stringAt} from '../../../../schemas/rules/records.ts'
import {contactFieldsIn} from '../../forms/starting-forms.ts'
import {endingsOf} from '../../history/bring-back.ts'
import {singletonOf} from '../singletons.ts'
import {fetchFamily, knownTo, type Group} from './family.ts'
import {contentOf, startingWordsOf} from './starting-words.ts'
import {publishedIdOf} from '../../../../schemas/rules/ids.ts'

interface Member {
  id: string
  language: string
}

/** It names only its own entry, so that two at once lose nothing, and the same one twice adds one. */
function joining(group: Group, {id, language}: Member): Mutation[] {
  if (membersOf(group).includes(id)) return []
  // The key may be that of a deleted original, or of one whose language has been corrected since.
  const isTaken = listAt(group, 'translations').some((entry) => valueAt(entry, '_key') === language)
  const entry = {...entryFor(id, language), ...(isTaken && {_key: id})}
  return [
    {patch: {id: group._id, setIfMissing: {translations: []}}},
    {patch: {id: group._id, unset: [`translations[_key=="${entry._key}"]`]}},
    {patch: {id: group._id, insert: {after: 'translations[-1]', items: [entry]}}},
  ]
}

type Found = Awaited<ReturnType<typeof fetchFamily>>

function grouping(
  {originalId, versions, group}: Found,
  type: string,
  members: Member[],
  languages: Languages,
) {
  const original = versions.find((each) => each.id === originalId)
  const fresh = groupOf(type, [
    {id: originalId, language: original?.language ?? languages.original},
  ])
  return [
    ...(group ? [] : [{createIfNotExists: fresh}]),
    ...members.flatMap((member) => joining(group ?? fresh, member)),
  ]
}

/** A group is published, so a translation that a contributor began joins it only as it goes live. */
export async function linkingOf(client: SanityClient, draft: SanityDocument, languages: Languages) {
  if (!stringAt(draft, 'translationOf')) return []
  const id = publishedIdOf(draft._id)
  const family = await fetchFamily(client, knownTo(id, draft), languages)
  return grouping(family, draft._type, [{id, language: languageOf(draft, languages)}], languages)
}

export interface Translation {
  id: string
  type: string
  /** One transaction, which is safe to send twice. Empty if the translation is there already. */
  mutations: Mutation[]
}

/** A linked draft copy of the document `from`, in another language. */
export async function translationOf(
  client: SanityClient,
  model: Model,
  languages: Languages,
  from: string,
  language: string,
  mayPublish = true,
): Promise<Translation> {
  const [draft, published] = await client.getDocuments([`drafts.${from}`, from])
  const source = draft ?? published
  const family = await fetchFamily(client, knownTo(from, source), languages)
  const {originalId, versions} = family
  const present = versions.find((each) => each.language === language)
  if (present) return {id: present.id, type: present.type, mutations: []}

  const id = translationIdOf(originalId, language)
  const singleton = singletonOf(from)
  if (singleton) {
    const type = singleton.translatedType
    const words = await startingWordsOf(client, model, singleton, language)
    return {
      id,
      type,
      mutations: [{createIfNotExists: {...words, _id: `drafts.${id}`, _type: type}}],
    }
  }

  if (!source) throw new Error('This document has just been deleted.')
  const type = source._type
  const members = [
    {id: from, language: languageOf(source, languages)},
    {id, language},
  ]
  const standard = originalId === CONTACT_FORM_ID && {
    fields: await contactFieldsIn(client, source, languageOf(source, languages), language),
  }
  const copy = {...contentOf(source), ...standard, language, translationOf: originalId}
  const mutations = [
    // An earlier translation had the same id, and may have been deleted with these left behind.
    ...(await endingsOf(client, id, mayPublish)),
    {createIfNotExists: {...copy, _id: `drafts.${id}`, _type: type}},
    ...(mayPublish ? grouping(family, type, members, languages) : []),
  ]
  return {id, type, mutations}
}
