import {alternated} from './support/figures.ts'
import {SEEDED_POST, startSite} from './support/site.ts'

const PATHS = ['/', '/services/seo', '/blog', `/blog/${SEEDED_POST.slug.current}`, '/consultation']

export default async function ({report, cleanUp}) {
  const site = await startSite(cleanUp)
  const requests = PATHS.map((path) => () => site.uncachedTimeOf(path))
  const times = await alternated(41, requests, {warmUp: 40})
  for (const [index, path] of PATHS.entries())
    report(`${path}, the first page after a publish`, times[index], 'ms', {atMost: 15})

  // Later ones share its settings and menus.
  const second = () => site.uncachedTimeOf('/about').then(() => site.timeOf('/'))
  report('/, the second page after a publish', ...(await alternated(41, [second])), 'ms', {
    atMost: 15,
  })
}
