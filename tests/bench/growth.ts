import {alternated, timed} from './support/figures.ts'
import {grow} from './support/grow.ts'
import {SEEDED_POST, startSite} from './support/site.ts'
import {waitsDuring} from './support/visitor.ts'
import {openDraft} from './support/writes.ts'

const SIZES = [200, 2000, 20_000]
const uncached = (path) => (site) => site.uncachedTimeOf(path)

const save = async ({client}) => timed(await openDraft(client))

const COMPARED = {
  'a page': uncached('/services/seo'),
  'a post': uncached(`/blog/${SEEDED_POST.slug.current}`),
  "the blog's first page": uncached('/blog'),
  "an editor's save": save,
}

const SEARCHES = ['agent', 'privacy+budget', 'nothing+has+this', 'e']
const SITE_SEARCHES = ['agent', 'privacy+budget', 'nothing+has+this', 'se', 'agent&page=9999']

const STUDIO_LIST = '*[_type == "post"] | order(_updatedAt desc) [0...100] {_id, _type}'
const OTHERS = {
  'the home page': uncached('/'),
  'a page that lists services': uncached('/services'),
  'a category': uncached('/blog?category=seo'),
  "the blog's last page": uncached('/blog?page=9999'),
  'the feed': uncached('/rss.xml'),
  'the sitemap': uncached('/sitemap.xml'),
  'a former address': (site) => timed(() => site.get('/old/page-7')),
  'a missing post': (site) => timed(() => site.get('/blog/no-such-post')),
  "the Studio's list of posts": ({client}) =>
    timed(() => client.fetch(STUDIO_LIST, {}, {perspective: 'drafts'})),
}

/** It comes after the other requests, so that their figures are those of a site that nobody searches. */
async function measureSiteSearch(site, report) {
  const at = 'At the largest: site search'
  let first = 0
  await site.timeOf('/')
  const waits = await waitsDuring(site, ['/'], async () => {
    first = await site.timeOf('/search?q=agent')
  })
  const built = site.megabytes()
  report(`${at}, the first, which builds the index`, first, 'ms')
  report(`${at}, the slowest cached page meanwhile`, Math.max(...waits), 'ms')

  const paths = SITE_SEARCHES.map((text) => `/search?q=${text}`)
  for (const [name, time] of Object.entries({
    '': site.timeOf,
    ' after a publish': site.uncachedTimeOf,
  })) {
    const searches = paths.map((path) => () => time(path))
    const slowest = Math.max(...(await alternated(7, searches, {warmUp: 1})))
    report(`${at}${name}, the slowest of five`, slowest, 'ms', {atMost: 50})
  }
  report(`${at}, most memory`, Math.max(built, site.megabytes()), 'MB', {atMost: 1000})
}

export default async function ({report, cleanUp}) {
  const [seeded, grown] = [await startSite(cleanUp), await startSite(cleanUp)]
  let peak = 0
  const notePeak = () => (peak = Math.max(peak, grown.megabytes()))

  for (const [index, size] of SIZES.entries()) {
    const at = `${size.toLocaleString('en')} posts`
    await grow(grown.client, SIZES[index - 1] ?? 0, size)
    notePeak()
    for (const [name, cost] of Object.entries(COMPARED)) {
      const both = [() => cost(seeded), () => cost(grown)]
      const [before, after] = await alternated(31, both, {warmUp: 10})
      const label = `${at}: ${name} (${before.toFixed(1)} → ${after.toFixed(1)} ms)`
      report(label, after / before, '× seed', {atMost: 2})
      notePeak()
    }
    const searches = SEARCHES.map((text) => () => grown.uncachedTimeOf(`/blog?q=${text}`))
    const slowest = Math.max(...(await alternated(7, searches, {warmUp: 1})))
    report(`${at}: a search, the slowest of four`, slowest, 'ms', {atMost: 50})
    report(`${at}: most memory so far`, notePeak(), 'MB', {atMost: 1000})
  }

  for (const [name, cost] of Object.entries(OTHERS)) {
    const [time] = await alternated(5, [() => cost(grown)], {warmUp: 1})
    report(`At the largest: ${name}`, time, 'ms')
    notePeak()
  }
  const replies = await Promise.all(['/blog', '/_view/blog?q=e', '/rss.xml'].map(grown.textOf))
  const most = Math.max(...replies.map((text) => new Set(text.match(/\/blog\/post-\d+/g)).size))
  report('At the largest: most posts in a list, a search or the feed', most, '', {atMost: 30})
  report('At the largest: most memory', notePeak(), 'MB', {atMost: 1000})
  await measureSiteSearch(grown, report)

  await grown.product.stop()
  report('At the largest: a restart', await timed(() => grown.product.start()), 'ms')
  report("At the largest: then the blog's first page", await grown.timeOf('/blog'), 'ms')
  report('At the largest: then memory', grown.megabytes(), 'MB', {atMost: 1000})
}
