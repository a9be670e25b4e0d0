import {timed} from './support/figures.ts'
import {startSite} from './support/site.ts'
import {waitsDuring} from './support/visitor.ts'

const COPIES = 40

export default async function ({report, cleanUp}) {
  const site = await startSite(cleanUp)
  const terms = await site.client.getDocument('page-terms')
  const sections = Array.from({length: COPIES}, (_, copy) =>
    terms.sections.map((section) => ({...section, _key: `${section._key}-${copy}`})),
  ).flat()
  await site.client.create({...terms, _id: 'long', slug: {current: '/long'}, sections})
  for (let round = 0; round < 10; round++) await site.uncachedTimeOf('/')

  for (const path of ['/long.md', '/long.pdf', '/_social/long.png']) {
    let time
    const make = async () => (time = await timed(() => site.timeOf(path)))
    const waits = await waitsDuring(site, ['/'], make)
    report(`${path}, ${COPIES} times the length of /terms`, time, 'ms')
    report('Meanwhile, the slowest cached page', Math.max(...waits), 'ms', {atMost: 50})
  }
}
