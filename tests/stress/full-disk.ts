import {randomBytes} from 'node:crypto'
import {SEEDED_PATHS, startSite} from '../bench/support/site.ts'
import {leadNumber} from '../bench/support/writes.ts'
import {reportIntegrity} from './support/integrity.ts'

// No file of the server's may pass 2 MB. The machine's disk is never filled.
const LIMITED = ['sh', '-c', 'ulimit -f 4096 && exec "$@"', 'sh']

export default async function ({report, cleanUp}) {
  const site = await startSite(cleanUp)
  const {client, product} = site
  await product.stop()
  await product.start({}, LIMITED)

  const acknowledged = []
  const refusals = []
  for (const bytes of [200_000, 20_000, 10]) {
    for (let n = 0; n < 1000; n++) {
      const filler = {_id: `filler-${bytes}-${n}`, _type: 'filler', text: 'x'.repeat(bytes)}
      const refusal = await client.create(filler).then(
        () => undefined,
        (error) => error,
      )
      if (refusal && refusals.push(refusal)) break
      acknowledged.push(filler._id)
    }
  }
  refusals.push(await client.assets.upload('file', randomBytes(5e6)).catch((error) => error))
  const clear = refusals.filter(({message}) => /disk is full/.test(message))
  report('Of 3 edits and an upload, refused as "disk is full"', clear.length, '', {atLeast: 4})

  const body = new URLSearchParams(leadNumber(1))
  const form = await fetch(`${product.url}/contact`, {method: 'POST', body})
  const keeps = form.status === 503 && (await form.text()).includes(leadNumber(1).message)
  report('Forms that hid the failure or lost their text', Number(!keeps), '', {atMost: 0})
  const pages = await Promise.all(SEEDED_PATHS.map((path) => site.get(path)))
  const failed = pages.filter(({status}) => status !== 200)
  report('Pages that failed meanwhile', failed.length, '', {atMost: 0})

  await product.stop()
  await product.start()
  const stored = await client.fetch('*[_type in ["filler", "lead", "sanity.fileAsset"]]._id')
  const wrong = new Set(stored).symmetricDifference(new Set(acknowledged))
  report('With room again: writes lost, or kept though refused', wrong.size, '', {atMost: 0})
  await site.publish()
  await reportIntegrity(site, report)
}
