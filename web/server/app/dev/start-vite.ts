import {realpathSync} from 'node:fs'
import {createServer as createHttpServer} from 'node:http'
import {join} from 'node:path'
import {createServer} from 'vite'
import {ENTRIES} from '../../../build/entries.ts'
import type {Listener} from '../listen.ts'
import {devPlugin, STUDIO_ENTRY} from './dev-plugin.ts'

/** Vite answers under this path only, so it shadows no page. */
export const DEV_BASE = '/_dev/'

const SERVED = ['schemas', 'web', 'studio', 'node_modules']

export function startVite(root: string, listener: Listener) {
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
      fs: {allow: SERVED.map((folder) => realpathSync(join(root, folder)))},
      watch: {ignored: ['data', 'dist', 'tests', 'docs'].map((folder) => join(root, folder, '**'))},
    },
  })
}
