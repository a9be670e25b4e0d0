import {median, timed} from './support/figures.ts'
import {buildRelease} from './support/release.ts'
import {COMMON_PATHS, startSite} from './support/site.ts'

const RELEASE = '8f499ec40935a884a1bb054add019adb7d01d2e5'
const TURNS = 101

/** A small write brings its pages' documents along, and a large one does not. */
async function afterBulkWrite(site) {
  const transaction = site.client.transaction()
  for (let n = 0; n < 20; n++) transaction.createOrReplace({_id: `filler${n}`, _type: 'filler'})
  await site.outdate('/', transaction)
  return site.timeOf('/')
}

export default async function ({report, cleanUp}) {
  const release = buildRelease(RELEASE, cleanUp)
  const sites = [await startSite(cleanUp, {}, release), await startSite(cleanUp)]
  // A server compiles its busiest code during its first few hundred pages.
  for (let round = 0; round < 40; round++)
    for (const path of COMMON_PATHS) for (const site of sites) await site.uncachedTimeOf(path)

  async function compare(name, cost, target) {
    const pairs = []
    for (let turn = 0; turn < TURNS; turn++)
      pairs.push([await cost(sites[0]), await cost(sites[1])])
    const [then, now] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])))
    // The machine's speed drifts within seconds, so each time is set against the one taken beside it.
    const share = median(pairs.map(([before, after]) => after / before))
    report(`${name} (${then.toFixed(1)} → ${now.toFixed(1)} ms)`, share, '× first', target)
  }
  for (const path of COMMON_PATHS)
    await compare(path, (site) => site.uncachedTimeOf(path), {atMost: 0.6})
  await compare('/, when it must ask for its document', afterBulkWrite, {atMost: 0.6})
  await compare('A publish', (site) => timed(() => site.outdate('/')))
}
