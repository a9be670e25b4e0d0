import type {StoredDocument} from '../../../../schemas/audit/finding.ts'
import {languageOf} from '../../../../schemas/languages/languages.ts'
import type {Routing} from '../../../../schemas/model/routing.ts'
import {isPublicId} from '../../../../schemas/rules/ids.ts'
import {nameOf} from '../../../../schemas/rules/records.ts'
import type {Job} from '../job.ts'
import type {Item, OldSite} from '../old-site.ts'
import {fateOf, idFor, isWritten, type Arrival} from '../plan/arrivals.ts'
import type {Survey} from '../plan/survey.ts'
import {literal, literalIfAny} from './literal.ts'

/** A category of the old site, as it is here. */
export interface Filed {
  id: string
  title: string
  language: string
  addresses: string[]
}

export type Names = ReturnType<typeof createNames>

/** The authors and categories. One that the dataset has under the same name is used, and not doubled. */
export function createNames(
  site: OldSite,
  arrivals: Arrival[],
  {survey, routing: {languages}, job}: {survey: Survey; routing: Routing; job: Job},
) {
  const documents: StoredDocument[] = []
  const ids = new Map<string, string>()
  const spellingOf = (each: StoredDocument) =>
    `${each._type} ${languageOf(each, languages)} ${nameOf(each)?.toLowerCase()}`
  const others = survey.names.filter(
    ({_id, sample}) => isPublicId(_id) && !sample && !_id.startsWith(site.prefix),
  )
  const namesakes = new Map(others.map((each) => [spellingOf(each), each._id]))

  function settle(document: StoredDocument) {
    const {_id} = document
    const namesake = survey.byId.has(_id) ? undefined : namesakes.get(spellingOf(document))
    const isNew = !namesake && fateOf(_id, survey, job) === 'written'
    if (isNew) documents.push(document)
    if (isNew || namesake || survey.byId.has(_id)) ids.set(_id, namesake ?? _id)
    return namesake ?? _id
  }

  const posts = arrivals.filter(({item}) => item.type === 'post')
  const languageByCategory = new Map(
    posts.toReversed().flatMap(({item, language}) => item.categories.map((key) => [key, language])),
  )
  const categories = site.categories.map(({key, title, description, addresses}): Filed => {
    const document = {
      _id: idFor(site, 'category', key),
      _type: 'category',
      title: literal(title),
      description: literalIfAny(description),
      language: languageByCategory.get(key),
    }
    const id = settle(document)
    const language = languageOf(document, languages)
    return {id, addresses, language, title: nameOf(survey.byId.get(id)) ?? document.title}
  })
  const people = posts
    .filter((each) => isWritten(each) || each.fate === 'unedited')
    .flatMap(({item: {author}}) => (author ? [[author.key, author.name] as const] : []))
  for (const [key, name] of new Map(people))
    settle({_id: idFor(site, 'author', key), _type: 'author', name: literal(name)})

  function referenceTo(type: string, key: string) {
    const _ref = ids.get(idFor(site, type, key))
    return _ref ? {_type: 'reference', _ref} : undefined
  }

  return {
    documents,
    categories,
    ids: [...ids].flatMap(([own, used]) => (own === used ? own : [])),
    authorOf: ({author}: Item) => author && referenceTo('author', author.key),
    categoriesOf(item: Item) {
      const references = item.categories.flatMap((key) => referenceTo('category', key) ?? [])
      return [...new Map(references.map((each) => [each._ref, each])).values()]
    },
  }
}
