import {sampleSite} from '../../../seed/starters/agency/sample-site.ts'

const ofType = (type) => sampleSite.filter(({_type}) => _type === type)
const [CATEGORIES, AUTHORS] = [ofType('category'), ofType('author')]
const KINDS = ['general', 'general', 'service', 'industry']
const WORDS = `search booking agent website mobile checkout privacy hosting budget launch review
  speed content design support invoice backup customer report traffic campaign domain`.split(/\s+/)
const FIRST_DAY = Date.parse('2015-01-01T00:00:00Z')

/** The same words for the same seed. */
function wordsOf(seed, count) {
  let state = seed + 1
  const next = () => WORDS[(state = (state * 48_271) % 2_147_483_647) % WORDS.length]
  return Array.from({length: count}, next).join(' ')
}

const pick = (documents, n) => ({_type: 'reference', _ref: documents[n % documents.length]._id})

/** About 8 KB. Its id says nothing of its date, as in a real dataset. */
export const postNumber = (n, mainImage) => ({
  _id: crypto.randomUUID(),
  _type: 'post',
  title: `${wordsOf(n, 6)} ${n}`,
  slug: {_type: 'slug', current: `post-${n}`},
  excerpt: wordsOf(n + 7, 22),
  publishedAt: new Date(FIRST_DAY + n * 4 * 3_600_000).toISOString(),
  mainImage,
  author: pick(AUTHORS, n),
  categories: [{_key: 'c', ...pick(CATEGORIES, n)}],
  body: Array.from({length: 16}, (_, index) => ({
    _key: `b${index}`,
    _type: 'block',
    style: index % 4 === 1 ? 'h2' : 'normal',
    markDefs: [],
    children: [{_key: 's', _type: 'span', marks: [], text: wordsOf(n * 16 + index, 45)}],
  })),
})

const pageNumber = (n, sections) => ({
  _id: crypto.randomUUID(),
  _type: 'page',
  title: `Page ${n}`,
  summary: wordsOf(n, 15),
  kind: KINDS[n % KINDS.length],
  inMenus: false,
  slug: {_type: 'slug', current: `/landing/page-${n}`},
  formerPaths: [`/old/page-${n}`],
  sections,
})

/** Adds posts `from` up to `to`, and a page like a seeded service page for every ten. */
export async function grow(client, from, to, batchSize = 200) {
  const {mainImage, sections} = await client.fetch(`{
    "mainImage": *[_type == "post" && defined(mainImage)][0].mainImage,
    "sections": *[slug.current == "/services/seo"][0].sections
  }`)
  for (let first = from; first < to; first += batchSize) {
    const transaction = client.transaction()
    for (let n = first; n < Math.min(to, first + batchSize); n++) {
      transaction.create(postNumber(n, mainImage))
      if (n % 10 === 0) transaction.create(pageNumber(n / 10, sections))
    }
    await transaction.commit({returnDocuments: false})
  }
}
