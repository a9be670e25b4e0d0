import {createAccounts} from './accounts/accounts.ts'
import {createAssets} from './assets/assets.ts'
import {Connections} from './events/connections.ts'
import {Writer} from './mutations/writer.ts'
import {createPrivateFiles} from './private-files/private-files.ts'
import {createDeadline} from './query/deadline.ts'
import {createTurns} from './query/slices/turns.ts'
import type {LakeSettings} from './settings.ts'
import {loadCatalog} from './storage/catalog.ts'
import type {Database} from './storage/database.ts'

/** The parts of one open store, wired together. */
export function createServices(settings: LakeSettings, db: Database) {
  const {now, log} = settings
  const catalog = loadCatalog(db, settings.savesMemory)
  const withDeadline = createDeadline()
  const writer = new Writer({
    db,
    catalog,
    withDeadline,
    deadlineMs: settings.deadlines.transactionMs,
    now,
    log,
    editorsOnly: settings.editorsOnly,
  })
  return {
    ...settings,
    db,
    catalog,
    withDeadline,
    takeTurns: createTurns(),
    writer,
    accounts: createAccounts(db, settings),
    assets: createAssets(settings, catalog, writer),
    privateFiles: createPrivateFiles(settings.dataDir, catalog, writer),
    connections: new Connections(),
  }
}

export type Services = ReturnType<typeof createServices>
