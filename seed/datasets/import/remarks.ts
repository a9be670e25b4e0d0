import type {SanityClient} from '@sanity/client'
import {languagesOf} from '../../../schemas/languages/languages.ts'
import {fetchRouting} from '../../../schemas/model/routing.ts'
import {isPublicId, publishedIdOf, SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import {isPrivateId} from '../files/documents.ts'
import {problemText} from '../files/problems.ts'
import type {Scratch} from '../files/scratch.ts'
import {tally} from '../tally.ts'
import {isBookkeeping, isKnownType} from '../validate/schema.ts'
import {addressRemarks} from './address-remarks.ts'
import {contentRemarks} from './content-remarks.ts'
import {languageRemarks} from './language-remarks.ts'
import type {Plan, Remark} from './plan.ts'

/** In a dry run, the store does not have the languages that the file brings. */
async function routingAfter(client: SanityClient, {writes, model, move}: Plan, scratch: Scratch) {
  if (move) return move.routing
  const routing = await fetchRouting(client, model)
  const settings = writes.find(({id}) => id === SINGLETON_IDS.siteSettings)
  return settings
    ? {...routing, languages: languagesOf(scratch.read(settings), model.translatable)}
    : routing
}

/** What is imported as it is, but may not be what its owner expects. */
export async function remarksOn(client: SanityClient, plan: Plan, scratch: Scratch) {
  const content = plan.writes.filter(({type}) => !isBookkeeping(type, plan.model))
  const routing = await routingAfter(client, plan, scratch)
  const remarks: Remark[] = [
    ...(plan.move?.remarks ?? []),
    {heading: 'Left out, as system documents or secrets', items: plan.skipped},
    {
      heading: 'Missing, so made weak or left out',
      items: plan.missing.map(problemText),
    },
    {
      heading: 'Unknown types, kept but not shown',
      items: tally(content.map(({type}) => type).filter((type) => !isKnownType(type, plan.model))),
    },
    {
      heading: 'Hidden from visitors by the dot in their id',
      items: content
        .map(({id}) => id)
        .filter((id) => !isPublicId(publishedIdOf(id)) && !isPrivateId(id)),
    },
    ...contentRemarks(plan, scratch),
    ...languageRemarks(plan, routing.languages, scratch),
    ...(await addressRemarks(client, plan, routing)),
  ]
  return remarks.filter(({items}) => items.length > 0)
}
