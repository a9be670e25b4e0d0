// Usage: run.ts FOLDER [NAME…]. Each file of the folder is one measurement, whose default export
// is called with a `report` and a `cleanUp`.
import {readdirSync} from 'node:fs'
import {availableParallelism, cpus, loadavg} from 'node:os'
import {resolve} from 'node:path'
import {pathToFileURL} from 'node:url'

const [folder, ...asked] = process.argv.slice(2)
const known = readdirSync(folder).flatMap((file) => /^(.+)\.ts$/.exec(file)?.[1] ?? [])
const unknown = asked.filter((name) => !known.includes(name))
if (unknown.length > 0) {
  console.error(`There is no ${unknown.join(', ')}. Choose from: ${known.join(', ')}.`)
  process.exit(1)
}

const missed = []
const cleanUps = []
const show = (value) =>
  Math.abs(value) >= 100 ? Math.round(value).toLocaleString('en') : `${Number(value.toFixed(2))}`

/** With neither `atMost` nor `atLeast`, a figure is there to explain the others. */
function report(label, value, unit = '', {atMost = Infinity, atLeast = -Infinity} = {}) {
  const target =
    atMost < Infinity ? `≤ ${show(atMost)}` : atLeast > -Infinity ? `≥ ${show(atLeast)}` : ''
  const holds = value <= atMost && value >= atLeast
  if (!holds) missed.push(label)
  const verdict = holds ? target && 'ok' : 'MISSED'
  const figure = `${show(value).padStart(8)} ${unit.padEnd(8)}`
  console.log(`  ${label.padEnd(62)}${figure}${target.padEnd(10)}${verdict}`.trimEnd())
}

async function cleanUpAll() {
  while (cleanUps.length > 0) await cleanUps.pop()()
}
for (const signal of ['SIGINT', 'SIGTERM'])
  process.once(signal, () => void cleanUpAll().finally(() => process.exit(1)))

const machine = `${availableParallelism()} × ${cpus()[0]?.model}, load ${loadavg()[0].toFixed(1)}`
console.log(`Node ${process.versions.node} on ${machine}`)
for (const name of asked.length > 0 ? asked : known) {
  console.log(`\n${name}`)
  const started = performance.now()
  try {
    const {default: measure} = await import(pathToFileURL(resolve(folder, `${name}.ts`)).href)
    await measure({report, cleanUp: (step) => cleanUps.push(step)})
  } catch (error) {
    console.error(error)
    missed.push(`${name} did not finish`)
  }
  await cleanUpAll()
  console.log(`  (${Math.round((performance.now() - started) / 1000)} s)`)
}
console.log(missed.length > 0 ? `\nMissed:\n  ${missed.join('\n  ')}` : '\nEvery target holds.')
process.exit(missed.length > 0 ? 1 : 0)
