import {isList} from '../documents/document.ts'
import type {Catalog} from '../storage/catalog.ts'
import type {Lookup, Plan} from './plan-filter.ts'

/** Stored ids, left as separate sets until it is known which branch of a plan is the smallest. */
type Candidates = ReadonlySet<string>[]

export const sizeOf = (candidates: Candidates) => candidates.reduce((sum, ids) => sum + ids.size, 0)

function lookUp(lookup: Lookup, value: unknown, catalog: Catalog): Candidates | undefined {
  const keys = isList(value) ? value : [value]
  // Only strings are indexed; `null`, for one, equals every missing field.
  if (!keys.every((key) => typeof key === 'string')) return undefined
  if (lookup.by === 'field') {
    const index = catalog.field(lookup.path)
    return index && keys.map((key) => index.find(key))
  }
  if (lookup.by === 'reference') return keys.map((key) => catalog.references.find(key))
  if (lookup.by === 'version')
    return [new Set(keys), ...keys.map((key) => catalog.versions.find(key))]
  return [new Set(keys)]
}

/** Returns nothing when the indexes cannot narrow the search. */
export function findCandidates(
  plan: Plan,
  values: ReadonlyMap<Lookup, unknown>,
  catalog: Catalog,
): Candidates | undefined {
  if (!('plans' in plan)) return lookUp(plan, values.get(plan), catalog)
  const found = plan.plans
    .map((branch) => findCandidates(branch, values, catalog))
    .filter((candidates) => candidates !== undefined)
  if (plan.by === 'all') return found.toSorted((a, b) => sizeOf(a) - sizeOf(b))[0]
  return found.length === plan.plans.length ? found.flat() : undefined
}
