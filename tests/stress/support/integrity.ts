import {join} from 'node:path'
import {DatabaseSync} from 'node:sqlite'

/** Stops the server, and has SQLite check its file. */
export async function reportIntegrity({product}, report) {
  await product.stop()
  using db = new DatabaseSync(join(product.folder, 'data/lake.sqlite'))
  const faults = db.prepare('PRAGMA integrity_check').all()
  const count = faults.filter((row) => row.integrity_check !== 'ok').length
  report('Faults in the database file', count, '', {atMost: 0})
}
