import type {SanityClient} from 'sanity'
import type {StoredDocument} from '../../../schemas/audit/finding.ts'
import type {Mutation} from '../../../schemas/inbox/mutations.ts'
import {decodePath} from '../../../schemas/publishing/redirects.ts'
import {scheduleIdOf} from '../../../schemas/publishing/scheduling.ts'
import {pathOf} from '../../../schemas/rules/paths.ts'
import {listAt} from '../../../schemas/rules/records.ts'
import {randomKey} from '../data/random-key.ts'

const EARLIER_QUERY = `*[_type == "redirect" && _id in path("*") && (from in $paths || to.page._ref == $id)] {_id, from}`
const CLAIMANTS_QUERY = `*[_type in ["page", "post", "caseStudy"] && $path in formerPaths] {_id, formerPaths}`

/** One transaction that unpublishes a document, and sends all who came to it to the page `target`. */
export async function retirementOf(
  client: SanityClient,
  live: StoredDocument,
  target: string,
): Promise<Mutation[]> {
  const to = {page: {_type: 'reference', _ref: target, _weak: true}}
  const path = decodePath(pathOf(live) ?? '')
  const paths = [path, ...listAt(live, 'formerPaths').map(String)].filter(Boolean)
  const earlier = await client.fetch<{_id: string; from: string}[]>(
    EARLIER_QUERY,
    {paths, id: live._id},
    {perspective: 'raw'},
  )
  // A former address beats a redirect, so a page that had this one before must let go of it.
  const claimants = await client.fetch<{_id: string; formerPaths: string[]}[]>(
    CLAIMANTS_QUERY,
    {path},
    {perspective: 'raw'},
  )
  const added = paths.filter((from) => !earlier.some((redirect) => redirect.from === from))
  return [
    ...claimants.map(({_id, formerPaths}) => ({
      patch: {id: _id, set: {formerPaths: formerPaths.filter((each) => each !== path)}},
    })),
    ...earlier.map(({_id}) => ({patch: {id: _id, set: {to}}})),
    ...added.map((from) => ({
      create: {_id: `redirect-${randomKey()}`, _type: 'redirect', from, to},
    })),
    {createIfNotExists: {...live, _id: `drafts.${live._id}`}},
    {delete: {id: live._id}},
    {delete: {id: scheduleIdOf(live._id)}},
  ]
}
