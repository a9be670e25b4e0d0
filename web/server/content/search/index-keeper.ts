import {setImmediate as letOthersRun} from 'node:timers/promises'
import {isDeepStrictEqual} from 'node:util'
import {languageOf} from '../../../../schemas/languages/languages.ts'
import {prefixOf} from '../../../../schemas/model/routing.ts'
import type {Scope} from '../resolve/scope.ts'
import {ALL, byPath} from '../source/indexes.ts'
import type {OutlineKeeper} from '../source/outline-keeper.ts'
import {Catalog} from './catalog.ts'
import {isSearchable, readEntry, type Entry} from './entry.ts'
import {Lookups} from './lookups.ts'
import {forReading} from './readable.ts'

const DOCUMENTS_AT_ONCE = 100
const SLICE_MS = 5
/** A stream of writes must not hold a search up for ever. What is still unread is left out. */
const MOST_READINGS = 3

/** All that a document's address takes from the settings. */
const addressingOf = ({routing, locale}: Scope) => [
  routing.kinds.map(({value}) => value).toSorted(),
  routing.languages,
  [...routing.model.prefixes.keys()].map((type) => prefixOf(type, routing, locale.language)),
]

/** That of a visitor's page at this moment, in each of the site's languages. The default is first. */
type Scopes = [Scope, ...Scope[]]

/** Keeps the catalog in step with the outline. It reads and notes nothing until it is first asked. */
export class IndexKeeper {
  readonly #keeper: OutlineKeeper
  readonly #loadScopes: () => Promise<Scopes>
  readonly #lookups: Lookups
  readonly #written = new Set<string>()
  #unread = new Set<string>()
  #catalog = new Catalog()
  #addressing: unknown
  #facts: unknown
  /** No entry's time is up before this. */
  #until = Infinity
  #updating: Promise<void> | undefined

  constructor(keeper: OutlineKeeper, loadScopes: () => Promise<Scopes>) {
    this.#keeper = keeper
    this.#loadScopes = loadScopes
    this.#lookups = new Lookups(keeper.outline)
  }

  /** With what a visitor may find now. It throws if the store cannot say. */
  async current() {
    this.#keeper.noteChangesIn(this.#written)
    // One that began before this call may have missed a write.
    await this.#updating
    await (this.#updating ??= this.#update().finally(() => (this.#updating = undefined)))
    return this.#catalog
  }

  async #update() {
    for (let readings = 0; ; readings++) {
      await this.#keeper.current()
      const scopes = await this.#loadScopes()
      this.#dropOutdated(scopes)
      this.#startOverIfDue(scopes)
      if (this.#unread.size === 0 || readings === MOST_READINGS) return
      const ids = [...this.#unread]
      for (let from = 0; from < ids.length; from += DOCUMENTS_AT_ONCE)
        await this.#read(ids.slice(from, from + DOCUMENTS_AT_ONCE), scopes)
    }
  }

  #dropOutdated(scopes: Scopes) {
    const [{timeline}] = scopes
    const facts = scopes.map((scope) => scope.facts)
    const {entries} = this.#catalog
    for (const id of this.#written) {
      const entry = entries.get(id)
      if (!entry) this.#unread.add(id)
      else if (entry.revision !== this.#keeper.outline.get(id)?._rev) this.#drop(entry)
    }
    const hasNewAnswers = this.#lookups.check(this.#written, timeline)
    const hasNewFacts = !isDeepStrictEqual(facts, this.#facts)
    const now = timeline.now.getTime()
    this.#written.clear()
    this.#facts = facts
    if (!hasNewAnswers && !hasNewFacts && now < this.#until) return
    this.#until = Infinity
    for (const entry of entries.values()) {
      const {until, usesFacts, lookups} = entry
      if (now >= until || (usesFacts && hasNewFacts) || lookups.some((each) => each.hasChanged))
        this.#drop(entry)
      else this.#until = Math.min(this.#until, until)
    }
  }

  #drop(entry: Entry) {
    this.#catalog.drop(entry)
    this.#unread.add(entry.id)
  }

  #startOverIfDue(scopes: Scopes) {
    const addressing = scopes.map(addressingOf)
    if (isDeepStrictEqual(addressing, this.#addressing) && !this.#catalog.isWornOut) return
    this.#addressing = addressing
    this.#catalog = new Catalog()
    this.#unread = new Set(this.#keeper.outline.rows(byPath, ALL).map(({id}) => id))
  }

  async #read(ids: string[], [first, ...others]: Scopes) {
    const scope = forReading(first)
    const byLanguage = new Map(others.map((each) => [each.locale.language, forReading(each)]))
    const outlined = ids.map(this.#keeper.outline.get).filter((each) => each !== undefined)
    const wanted = outlined.filter((document) => isSearchable(document, scope))
    const unwanted = outlined.filter((document) => !wanted.includes(document))
    const wholes = await this.#keeper.wholes(wanted.map(({_id}) => String(_id)))
    let sliceEnd = performance.now() + SLICE_MS
    for (const stored of [...wholes, ...unwanted]) {
      const own = byLanguage.get(languageOf(stored, scope.routing.languages)) ?? scope
      const read = await readEntry(stored, own, this.#lookups)
      if (read) this.#catalog.add(read.entry, read.readable)
      this.#until = Math.min(this.#until, read?.entry.until ?? Infinity)
      this.#unread.delete(String(stored._id))
      if (performance.now() < sliceEnd) continue
      await letOthersRun()
      sliceEnd = performance.now() + SLICE_MS
    }
    for (const id of ids) this.#unread.delete(id)
  }
}
