import {LONGEST_PARAM} from '../../../../schemas/rules/addresses.ts'

/** The only query parameters that can change a page. The rest, such as a campaign's, are ignored. */
const KNOWN = ['q', 'list', 'category', 'page', 'work']

function searchOf(values: Record<string, string | null | undefined>) {
  const pairs = KNOWN.flatMap((name) => (values[name] ? [[name, values[name]]] : []))
  return pairs.length > 0 ? `?${new URLSearchParams(pairs).toString()}` : ''
}

/** What an address asks of the lists on its page, and what they made of it. */
export class Params {
  readonly #asked: Record<string, string | undefined>
  readonly #settled: Record<string, string | undefined> = {}

  constructor(search = '') {
    const params = new URLSearchParams(search)
    this.#asked = Object.fromEntries(
      KNOWN.map((name) => [name, params.get(name)?.slice(0, LONGEST_PARAM).toWellFormed().trim()]),
    )
  }

  asked = (name: string) => this.#asked[name]

  /** Records the values that a list really used. */
  settle(values: Record<string, string | undefined>) {
    Object.assign(this.#settled, values)
  }

  get askedSearch() {
    return searchOf(this.#asked)
  }

  get canonicalSearch() {
    return searchOf({...this.#settled, q: undefined})
  }

  get isTextSearch() {
    return Boolean(this.#settled.q)
  }
}

/** From 1 to `most`, such as the number of a page. */
export const wholeNumber = (value: unknown, fallback: number, most: number) =>
  Math.min(most, Math.max(1, Math.trunc(Number(value)) || fallback))
