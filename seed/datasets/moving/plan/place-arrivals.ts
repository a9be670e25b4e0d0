import {isMultilingual, splitPrefix} from '../../../../schemas/languages/languages.ts'
import {pathOf, type Routing} from '../../../../schemas/model/routing.ts'
import {GENERAL} from '../../../../schemas/rules/kinds.ts'
import {addressPart, decodePath, SERVER_ROUTES, tidyPath} from '../../../../schemas/rules/paths.ts'
import {romanise} from '../../../../schemas/rules/romanise.ts'
import type {AddressesInUse} from './addresses-in-use.ts'
import {storedIdOf, type Arrival} from './arrivals.ts'

const LONGEST_MADE_SLUG = 80

/** The fields that decide where it is served. */
export const outlineOf = (arrival: Arrival, current = arrival.slug) => ({
  _id: storedIdOf(arrival),
  _type: arrival.item.type,
  slug: {_type: 'slug', current},
  kind: arrival.item.type === 'page' ? GENERAL.value : undefined,
  language: arrival.language,
})

async function slugOfTitle({item, id}: Arrival) {
  const slug = addressPart(await romanise(item.title))
  return addressPart(slug.slice(0, LONGEST_MADE_SLUG)) || id
}

/** As near to the old site's as an address here can be. */
async function wishOf(arrival: Arrival) {
  const {type, language} = arrival.item
  if (type === 'post') return addressPart(arrival.item.name) || slugOfTitle(arrival)
  // The site puts the language before it by itself.
  const {prefix, path} = splitPrefix(arrival.item.name)
  const name = prefix === language ? path : arrival.item.name
  if (name === '/' || addressPart(name.split('/').at(-1) ?? '')) return tidyPath(name)
  return tidyPath(`${name}/${await slugOfTitle(arrival)}`)
}

/** The start of a page's path that is kept for something else, if any is. */
function reservedIn(path: string, {model, languages}: Routing) {
  const firstParts = [...SERVER_ROUTES, ...(isMultilingual(languages) ? languages.offered : [])]
  const [, first = ''] = path.split('/')
  if (firstParts.includes(first) || path === '/index') return `/${first}`
  return [...model.prefixes].find(
    ([type, prefix]) =>
      path.startsWith(`${prefix}/`) && !model.collections.get(type)?.pagesAreOptional,
  )?.[1]
}

/** Gives each a slug that takes no address from anything else. */
export async function placeArrivals(all: Arrival[], inUse: AddressesInUse, routing: Routing) {
  function tryAt(arrival: Arrival, slug: string) {
    const outline = outlineOf(arrival, slug)
    if (reservedIn(slug, routing) || !inUse.isFreeFor(outline)) return false
    inUse.take(outline)
    arrival.slug = slug
    const address = decodePath(pathOf(outline, routing) ?? '')
    const pattern = inUse.patternOver(address)
    if (pattern) arrival.note('site', `the redirect from ${pattern} no longer answers ${address}`)
    return true
  }

  // All get their own first, or a second `news` could take the place of a real `news-2`.
  const displaced = new Map<Arrival, string>()
  const unplaced = all.filter(({slug}) => !slug)
  for (const arrival of unplaced.toSorted((a, b) => +a.item.isDraft - +b.item.isDraft)) {
    const wish = await wishOf(arrival)
    if (!tryAt(arrival, wish)) displaced.set(arrival, wish)
  }
  for (const [arrival, wish] of displaced) {
    const start = wish === '/' ? `/${await slugOfTitle(arrival)}` : wish
    const stem = reservedIn(start, routing) ?? start
    let isPlaced = wish === '/' && tryAt(arrival, start)
    for (let number = 2; !isPlaced; number++)
      isPlaced = tryAt(arrival, `${stem}-${number}${start.slice(stem.length)}`)
    const [wanted, given] = [wish, arrival.slug].map((slug) =>
      decodePath(pathOf(outlineOf(arrival, slug), routing) ?? slug ?? ''),
    )
    arrival.note('renamed', `${given}, not ${wanted}`)
  }
}
