import {pino} from 'pino'
import {openLake} from '../../../studio/lake/open-lake.ts'
import {PATIENT} from '../../support/fixture.ts'

const [, , dataDir = ''] = process.argv
const lake = await openLake({
  deadlines: PATIENT,
  dataDir,
  dataset: 'blog',
  siteUrl: 'http://127.0.0.1',
  log: pino({level: 'silent'}),
})
const client = lake.createClient()

for (let count = 1; count <= 10_000; count++) {
  await client.transaction().create({_type: 'left'}).create({_type: 'right'}).commit()
  await new Promise((resolve) => process.stdout.write(`${count}\n`, resolve))
}
