import {existsSync, realpathSync} from 'node:fs'
import {createServer as createHttpServer} from 'node:http'
import {join, resolve} from 'node:path'
import {createServer, normalizePath} from 'vite'
import {ENTRIES} from '../../../build/entries.ts'
import type {Config} from '../../base/config.ts'
import type {Listener} from '../listen.ts'
import {devPlugin, STUDIO_ENTRY} from './dev-plugin.ts'

/** Vite answers under this path only, so it shadows no page. */
export const DEV_BASE = '/_dev/'

const SERVED = ['api.ts', 'no-config.ts', 'schemas', 'web', 'studio', 'node_modules']
const SECRET_FILES = ['.env', '.env.*', '.npmrc', '*.{crt,pem,key,gz,ndjson}', '**/.git/**']

export interface Folders {
  /** Pagewright's source. */
  root: string
  project?: string
}

export function startVite(
  {root, project}: Folders,
  {dataDir, backupDir}: Config,
  listener: Listener,
) {
  const served = [...SERVED.map((name) => join(root, name)), project ?? []]
    .flat()
    .filter(existsSync)
  const kept = [
    dataDir,
    backupDir ?? [],
    project ? [join(project, 'dist'), join(project, 'data')] : [],
  ].flat()
  // It never listens: it only hands Vite the sockets that are Vite's.
  const sockets = createHttpServer()
  listener.serveSockets(DEV_BASE, (...upgrade) => sockets.emit('upgrade', ...upgrade))
  return createServer({
    root,
    mode: 'dev',
    base: DEV_BASE,
    appType: 'custom',
    plugins: [devPlugin()],
    optimizeDeps: {entries: [...Object.values(ENTRIES), STUDIO_ENTRY]},
    server: {
      middlewareMode: true,
      ws: {server: sockets},
      // By default it would hand out any file of the checkout, the database among them.
      fs: {
        allow: served.map((path) => realpathSync(path)),
        deny: [...SECRET_FILES, ...kept.map((folder) => `${normalizePath(resolve(folder))}/**`)],
      },
      watch: {ignored: ['data', 'dist', 'tests', 'docs'].map((folder) => join(root, folder, '**'))},
    },
  })
}
