import type {SanityClient} from '@sanity/client'
import type {StoredDocument} from '../../../schemas/audit/finding.ts'
import {inLine} from '../../../schemas/audit/site.ts'
import {isOffered} from '../../../schemas/audit/written-in.ts'
import {homePathOf, kindOf, pathOf, prefixOf, type Routing} from '../../../schemas/model/routing.ts'
import {isPublicId} from '../../../schemas/rules/ids.ts'
import {pathProblem} from '../../../schemas/rules/paths.ts'
import {stringAt} from '../../../schemas/rules/records.ts'
import {storedAddresses} from '../store/look-up.ts'
import type {Plan} from './plan.ts'

const slugOf = (document: StoredDocument) => stringAt(document, 'slug', 'current')

function whyUnserved(document: StoredDocument, routing: Routing) {
  const slug = slugOf(document)
  if (document._type !== 'page' || !slug) return 'It has no slug.'
  return kindOf(document, routing) ? pathProblem(slug) : "It is another site's kind of page."
}

/** The site's own order: the oldest first. One that has no date yet is about to be the newest. */
function byAge(a: StoredDocument, b: StoredDocument) {
  const timeOf = (each: StoredDocument) => Date.parse(stringAt(each, '_createdAt') ?? '9999')
  return timeOf(a) - timeOf(b) || (a._id < b._id ? -1 : 1)
}

export async function addressRemarks(
  client: SanityClient,
  {writes, model}: Plan,
  routing: Routing,
) {
  const all = writes.flatMap(({id, address}) => (address && isPublicId(id) ? [address] : []))
  // The others have one remark between them.
  const written = all.filter((each) => isOffered(each, routing))
  if (written.length === 0) return []
  const ids = new Set(all.map(({_id}) => _id))
  const others = (await storedAddresses(client, model)).filter(
    ({_id}) => isPublicId(_id) && !ids.has(_id),
  )
  const byPath = Map.groupBy([...others, ...written], (each) => pathOf(each, routing))

  const clashes = [...byPath].flatMap(([path, rivals]) => {
    if (!path || rivals.length < 2 || !rivals.some(({_id}) => ids.has(_id))) return []
    const [first, ...rest] = inLine(rivals.toSorted(byAge)).map(({_id}) => _id)
    return [`${path} shows ${first}, not ${rest.join(' or ')}`]
  })
  const tidied = written.flatMap((document) => {
    const [path, slug] = [pathOf(document, routing), slugOf(document)]
    // Any address holds other alphabets percent-encoded.
    const spelled = slug?.toWellFormed().replace(/\P{ASCII}+/gu, encodeURIComponent)
    const isAsWritten =
      document._type === 'page' ||
      homePathOf(document, model) === `${model.prefixes.get(document._type)}/${spelled}`
    return path && !isAsWritten ? [`${JSON.stringify(slug)} at ${path}`] : []
  })
  const isOptional = (type: string) => model.collections.get(type)?.pagesAreOptional
  const unlisted = [...model.prefixes.keys()]
    .filter((type) => !isOptional(type) && written.some(({_type}) => _type === type))
    .map((type) => prefixOf(type, routing))
    .filter((prefix) => !byPath.has(prefix))

  return [
    {heading: 'Sharing an address, which the oldest gets', items: clashes},
    {heading: 'Served at a tidied address', items: tidied},
    {
      heading: 'Not served',
      items: written
        .filter((each) => !pathOf(each, routing) && !isOptional(each._type))
        .map((each) => `${each._id}: ${whyUnserved(each, routing)}`),
    },
    {heading: 'No page lists them yet (`pagewright seed` adds the site)', items: unlisted},
  ]
}
