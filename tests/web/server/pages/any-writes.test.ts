import * as fc from 'fast-check'
import {expect, test} from 'vitest'
import {RETIREMENT_TYPE} from '../../../../schemas/publishing/address-history.ts'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {block, hero, linkToPage, openSite} from '../../../support/site.ts'
import {BULK, holdPages} from './hold-pages.ts'

const START = Date.parse('2027-12-31T22:00:00Z')
const HOUR = 3_600_000
const anyOf = fc.constantFrom
const maybe = (value) => fc.option(value, {nil: undefined, freq: 3})
const word = anyOf('Ash', 'Birch', 'Cedar {year}', '{company}')
const moment = anyOf(-48, -24, 1, 3, 6).map((hours) => new Date(START + hours * HOUR).toISOString())
const slugIn = (...slugs) => anyOf(...slugs).map((current) => ({current}))
const referenceTo = (...ids) => anyOf(...ids).map((_ref) => ({_ref, _weak: true}))
const link = anyOf('page1', 'page2', 'post1', 'study1').map(linkToPage)
const category = referenceTo('category1', 'category2')

const section = fc.oneof(
  fc
    .tuple(word, link, maybe(moment), maybe(moment))
    .map(([heading, to, startsAt, endsAt]) => hero(heading, {buttons: [to], startsAt, endsAt})),
  maybe(category).map((one) => ({_type: 'latestPosts', posts: {limit: 2, category: one}})),
  anyOf(
    {_type: 'shared', _ref: 'shared1', _weak: true},
    {_type: 'cards', pages: 'service'},
    {_type: 'portfolio'},
    {_type: 'collectionList', list: {collection: 'caseStudy', perPage: 1}},
    {_type: 'team'},
    {_type: 'testimonials'},
    {_type: 'contactForm'},
  ),
)
const sections = fc
  .array(section, {minLength: 1, maxLength: 3})
  .map((all) => all.map((each) => ({heading: 'Heading', ...each})))

const order = maybe(fc.nat(2))
const page = {
  title: word,
  kind: anyOf('general', 'service', 'course'),
  slug: slugIn('/a', '/a/b', '/c'),
  menuLabel: maybe(word),
  summary: maybe(word),
  inMenus: maybe(fc.boolean()),
  formerPaths: maybe(anyOf(['/old'], ['/c'])),
  seo: maybe(fc.record({noIndex: fc.boolean()})),
  order,
  sections,
}
const post = {
  title: word,
  slug: slugIn('one', 'two'),
  excerpt: maybe(word),
  publishedAt: maybe(moment),
  author: maybe(referenceTo('author1')),
  categories: fc.array(category, {maxLength: 2}),
  body: word.map((text) => [block(text)]),
}
const study = {
  title: word,
  slug: slugIn('one', 'two'),
  category: anyOf('web', 'seo'),
  pages: fc.array(referenceTo('home', 'page1'), {maxLength: 1}),
  order,
}
const choice = (code) =>
  maybe(word.map((title) => [{title: title.slice(0, 3), code: {current: code}}]))
const listPage = maybe(referenceTo('blog', 'page1'))
const fixed = (path, held) => ({title: word, kind: anyOf('general'), slug: slugIn(path), ...held})
const menus = fc.tuple(anyOf('service', 'general'), link)

/** Each id that may be written, with its type and its fields. */
const DOCUMENTS = {
  home: ['page', fixed('/', {sections})],
  blog: ['page', fixed('/blog', {sections: anyOf([{_type: 'blogIndex', heading: 'Blog'}])})],
  page1: ['page', page],
  page2: ['page', page],
  'drafts.page1': ['page', page],
  post1: ['post', post],
  post2: ['post', post],
  post3: ['post', post],
  study1: ['caseStudy', study],
  study2: ['caseStudy', study],
  category1: ['category', {title: word}],
  category2: ['category', {title: word}],
  author1: ['author', {name: word}],
  member1: ['teamMember', {name: word, role: word, slug: maybe(slugIn('one')), order}],
  quote1: ['testimonial', {name: word, quote: word}],
  shared1: ['sharedSection', {section: word.map((heading) => [hero(heading)])}],
  redirect1: ['redirect', {from: anyOf('/old', '/c', '/?p=1', '/a/*'), to: link}],
  'retirement-page1': [
    RETIREMENT_TYPE,
    {successor: anyOf('page2', 'home'), takesLinks: fc.boolean()},
  ],
  [SINGLETON_IDS.formSettings]: ['formSettings', {projectTypes: fc.array(word, {maxLength: 2})}],
  [SINGLETON_IDS.siteSettings]: [
    'siteSettings',
    {
      company: anyOf('Acme', 'Bolt'),
      timeZone: anyOf('UTC', 'America/New_York'),
      articleEnding: maybe(referenceTo('shared1')),
      notFoundPage: maybe(referenceTo('page2')),
    },
  ],
  [SINGLETON_IDS.siteStructure]: [
    'siteStructure',
    {
      listPages: fc.record({post: listPage, caseStudy: listPage}),
      pageKinds: choice('course'),
      projectCategories: choice('seo'),
    },
  ],
  [SINGLETON_IDS.navigation]: [
    'navigation',
    {footer: menus.map(([pages, to]) => [{title: 'Menu', pages, links: [to]}])},
  ],
}

const PAGES = ['/', '/a', '/a/b', '/c', '/old', '/?p=1', '/portfolio/one', '/blog/one', '/blog/two']
const NOT_VIEWS = ['/', '/?p=1', '/blog/one', '/a.md', '/sitemap.xml', '/rss.xml', '/llms.txt']
const ADDRESSES = [
  ...[...PAGES, '/c/one', '/team/one', '/blog', '/blog?category=ash'].map(
    (path) => `/_view${path}`,
  ),
  ...NOT_VIEWS,
]

const wholes = Object.entries(DOCUMENTS).map(([_id, [_type, fields]]) =>
  fc.record(fields).map((values) => ({createOrReplace: {_id, _type, ...values}})),
)
const edits = Object.entries(DOCUMENTS).flatMap(([id, [, fields]]) =>
  Object.entries(fields).map(([name, values]) =>
    values.map((value) => ({
      patch: {
        query: `*[_id == "${id}"]`,
        ...(value === undefined ? {unset: [name]} : {set: {[name]: value}}),
      },
    })),
  ),
)
const mutation = fc.oneof(
  {weight: 4, arbitrary: fc.oneof(...edits)},
  fc.oneof(...wholes),
  anyOf(...Object.keys(DOCUMENTS)).map((id) => ({delete: {id}})),
)
const step = fc.record({
  mutations: fc.array(mutation, {minLength: 1, maxLength: 2}),
  /** A second write, made while the refills that the first one caused are under way. */
  overtaking: fc.option(mutation, {freq: 2}),
  hours: anyOf(0, 0, 1, 2),
})

const answersOf = (app) =>
  Promise.all(
    ADDRESSES.map(async (address) => {
      const reply = await app.request(address)
      const [location, cache] = ['location', 'cache-status'].map((name) => reply.headers.get(name))
      return {cache, shown: {address, status: reply.status, location, body: await reply.text()}}
    }),
  )

async function perform({mutations, overtaking, hours}, site) {
  const bulk = overtaking ? BULK.map((each) => ({createOrReplace: each})) : []
  await site.client.mutate([...mutations, ...bulk])
  if (overtaking) {
    const held = holdPages(site.client)
    const visits = answersOf(site.app)
    await Promise.race([held.asked, visits])
    await site.client.mutate([overtaking])
    held.release()
    await visits
  }
  await site.history.settled()
  site.clock.set(site.clock.time.getTime() + hours * HOUR)
}

test('after any writes and any wait, every answer equals that of a site with nothing cached', async () => {
  let [hits, answers] = [0, 0]
  const steps = fc.array(step, {minLength: 8, maxLength: 12})
  const property = fc.asyncProperty(fc.tuple(...wholes), steps, async (first, all) => {
    const site = await openSite(new Date(START).toISOString(), {addresses: true})
    try {
      for (const each of [{mutations: first, hours: 0}, ...all]) {
        await perform(each, site)
        const [cached, fresh] = [await answersOf(site.app), await answersOf(site.another().app)]
        expect(cached.map(({shown}) => shown)).toEqual(fresh.map(({shown}) => shown))
        expect(cached.filter(({shown}) => shown.status >= 500)).toEqual([])
        hits += cached.filter(({cache}) => cache === 'Pagewright; hit').length
        answers += cached.length
      }
    } finally {
      await site.close()
    }
  })
  await fc.assert(property, {seed: 20_271_231, numRuns: 8})
  // A cache that kept nothing would pass the rest. Redirects and 404s are never kept.
  expect(hits / answers).toBeGreaterThan(0.2)
})
