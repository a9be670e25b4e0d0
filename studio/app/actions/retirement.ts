import type {SanityClient} from 'sanity'
import type {StoredDocument} from '../../../schemas/audit/finding.ts'
import type {Mutation} from '../../../schemas/inbox/mutations.ts'
import {LANGUAGE_FIELDS, placeOf} from '../../../schemas/languages/languages.ts'
import {addressedTypesOf, pathOf, type Routing} from '../../../schemas/model/routing.ts'
import {RETIREMENT_TYPE, retirementIdOf} from '../../../schemas/publishing/address-history.ts'
import {decodePath} from '../../../schemas/rules/paths.ts'
import {randomKey} from '../data/random-key.ts'
import {formerAddressesOf, formerAddressOf} from '../languages/former-addresses.ts'

const AFFECTED_QUERY = `{
  "earlier": *[_type == "redirect" && _id in path("*") && from in $paths] {_id, from},
  "claimants": *[_type in $types && ($path in formerPaths || $within in formerPaths)]
    {_id, _type, formerPaths, ${LANGUAGE_FIELDS.join(', ')}}
}`

interface Affected {
  earlier: {_id: string; from: string}[]
  claimants: {_id: string; formerPaths: string[]}[]
}

const weakly = (_ref: string) => ({_type: 'reference', _ref, _weak: true})

/** One transaction that unpublishes a document, and sends all who came to it to the page `successor`. */
export async function retirementOf(
  client: SanityClient,
  routing: Routing,
  live: StoredDocument,
  successor: string,
  takesLinks = true,
): Promise<Mutation[]> {
  const {languages} = routing
  const fields = {to: {page: weakly(successor)}, retired: weakly(live._id)}
  const path = decodePath(pathOf(live, routing) ?? '')
  const paths = [path, ...formerAddressesOf(live, languages)].filter(Boolean)
  const {earlier, claimants} = await client.fetch<Affected>(
    AFFECTED_QUERY,
    {path, within: placeOf(path, languages).path, paths, types: addressedTypesOf(routing.model)},
    {perspective: 'raw'},
  )
  const added = paths.filter((from) => !earlier.some((redirect) => redirect.from === from))
  return [
    // A listed address beats a redirect, so a page that lists this one must let go of it.
    ...claimants.flatMap((claimant) => {
      const {_id: id, formerPaths: all} = claimant
      const formerPaths = all.filter((each) => formerAddressOf(each, claimant, languages) !== path)
      return formerPaths.length < all.length ? {patch: {id, set: {formerPaths}}} : []
    }),
    ...earlier.map(({_id}) => ({patch: {id: _id, set: fields}})),
    ...added.map((from) => ({
      create: {_id: `redirect-${randomKey()}`, _type: 'redirect', from, ...fields},
    })),
    {
      createOrReplace: {
        _id: retirementIdOf(live._id),
        _type: RETIREMENT_TYPE,
        successor,
        takesLinks,
      },
    },
    {createIfNotExists: {...live, _id: `drafts.${live._id}`}},
    {delete: {id: live._id}},
  ]
}
