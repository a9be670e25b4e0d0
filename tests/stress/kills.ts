import {setTimeout as sleep} from 'node:timers/promises'
import {startSite} from '../bench/support/site.ts'
import {leadNumber, sendLead} from '../bench/support/writes.ts'
import {reportIntegrity} from './support/integrity.ts'

const KILLS = Number(process.env.KILLS ?? 100)

const STORED = `{
  "edits": *[_type == "edit"]._id,
  "counts": *[_id in ["left", "right"]].count,
  "leads": *[_type == "lead"] {_id, email},
  "jobs": *[_type == "job"]
}`

/** Writes until the server is gone. A refusal from a live one is a fault. */
async function untilKilled(write) {
  try {
    for (;;) await write()
  } catch (error) {
    if (error.statusCode) throw error
  }
}

export default async function ({report, cleanUp}) {
  const site = await startSite(cleanUp)
  const {client, product} = site
  for (const _id of ['left', 'right']) await client.create({_id, _type: 'counter', count: 0})
  const acknowledged = {edits: [], leads: []}
  let sent = 0

  async function edit() {
    const _id = `edit-${sent++}`
    await client
      .transaction()
      .patch('left', {inc: {count: 1}})
      .create({_id, _type: 'edit', text: 'x'.repeat(5000)})
      .patch('right', {inc: {count: 1}})
      .commit()
    acknowledged.edits.push(_id)
  }
  async function post() {
    const n = sent++
    const {status, text} = await sendLead(site, n)
    if (status !== 200) throw Object.assign(new Error(text), {statusCode: status})
    acknowledged.leads.push(leadNumber(n).email)
  }

  for (let kill = 0; kill < KILLS; kill++) {
    // The first of each runs cold code, and on a slow machine would outlast the wait.
    await Promise.all([post(), edit()])
    const killing = sleep(20 + ((kill * 37) % 150)).then(() => product.stop('SIGKILL'))
    await Promise.all([killing, ...[edit, edit, post, post].map(untilKilled)])
    await product.start()
  }

  const {edits, counts, leads, jobs} = await client.fetch(STORED)
  const stored = new Set([...edits, ...leads.map(({email}) => email)])
  const lost = Object.values(acknowledged)
    .flat()
    .filter((key) => !stored.has(key))
  const jobsByLead = Map.groupBy(jobs, ({about}) => about)
  const jobCounts = leads.map(({_id}) => jobsByLead.get(_id)?.length ?? 0)
  const partial =
    counts.filter((count) => count !== edits.length).length +
    jobCounts.filter((count) => count === 0 || count !== jobCounts[0]).length +
    Math.abs(jobsByLead.size - leads.length)

  report(`Edits acknowledged across ${KILLS} kills`, acknowledged.edits.length, '', {
    atLeast: KILLS + 1,
  })
  report('Form posts acknowledged', acknowledged.leads.length, '', {atLeast: KILLS})
  report('Acknowledged and lost', lost.length, '', {atMost: 0})
  report('Half applied', partial, '', {atMost: 0})
  await reportIntegrity(site, report)
}
