import type {Mutation} from '../inbox/mutations.ts'
import {instantOf} from '../rules/dates.ts'
import {listAt, stringAt} from '../rules/records.ts'

export const BOOK_TYPE = 'pagewright.addresses'
const BOOKS = 64

/** A document was live at a path. `at` is a time of publishing there, which orders rival claims. */
export interface Holding {
  path: string
  document: string
  at: string
  /** The one that the document named. Several languages may share a path. */
  language?: string
}

/** Paths are spread over a fixed number of books, so that a lookup reads one small document. */
export function bookIdOf(path: string) {
  let sum = 0
  for (const letter of path) sum = (sum * 31 + (letter.codePointAt(0) ?? 0)) % 1_000_003
  return `pagewright.addresses.${sum % BOOKS}`
}

export const holdingsIn = (book: unknown): Holding[] =>
  listAt(book, 'holdings').flatMap((each) => {
    const [path, document] = [stringAt(each, 'path'), stringAt(each, 'document')]
    const [at = '', language] = [stringAt(each, 'at'), stringAt(each, 'language')]
    return path && document ? {path, document, at, ...(language && {language})} : []
  })

const keyOf = ({document, path}: Holding) => `${document} ${path}`
const timeOf = ({at}: {at: string | undefined}) => instantOf(at) || 0

/**
 * What a book lacks of these. The write fails if someone else has just changed the book.
 * Given `redirectedAt`, when any redirect last changed, a holder that is ahead already is left as it is.
 */
export function addToBook(
  _id: string,
  book: {_rev: string} | null | undefined,
  seen: Holding[],
  redirectedAt = Infinity,
): Mutation[] {
  const kept = new Map(holdingsIn(book).map((each) => [keyOf(each), each]))
  const isBehind = (known: Holding) =>
    timeOf(known) <= redirectedAt ||
    [...kept.values(), ...seen].some(
      (other) =>
        other.path === known.path &&
        other.document !== known.document &&
        timeOf(other) >= timeOf(known),
    )
  function isNews(each: Holding) {
    const known = kept.get(keyOf(each))
    return !known || (timeOf(each) > timeOf(known) && isBehind(known))
  }
  if (!seen.some(isNews)) return []
  for (const each of seen) if (isNews(each)) kept.set(keyOf(each), each)
  const holdings = [...kept.values()]
  return [
    book
      ? {patch: {id: _id, ifRevisionID: book._rev, set: {holdings}}}
      : {create: {_id, _type: BOOK_TYPE, holdings}},
  ]
}

/** Who has a claim to an address where nothing is live: the latest first, and a redirect in a tie. */
export function claimsInOrder<Redirect>(holdings: Holding[], redirects: Redirect[]) {
  const claims: {at: string | undefined; redirect?: Redirect; document?: string}[] = [
    ...redirects.map((redirect) => ({redirect, at: stringAt(redirect, '_updatedAt')})),
    ...holdings.toReversed(),
  ]
  return claims.toSorted((a, b) => timeOf(b) - timeOf(a))
}

export const RETIREMENT_TYPE = 'pagewright.retirement'

/** Names a retired document's `successor`, and whether that `takesLinks` too. */
export const retirementIdOf = (id: string) => `retirement-${id}`
