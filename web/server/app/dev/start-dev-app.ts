import {resolve} from 'node:path'
import {stripVTControlCharacters} from 'node:util'
import type {HttpBindings} from '@hono/node-server'
import {RESPONSE_ALREADY_SENT} from '@hono/node-server/utils/response'
import {Hono} from 'hono'
import {html} from 'hono/html'
import pLimit from 'p-limit'
import {createServerModuleRunner, normalizePath, type ViteDevServer} from 'vite'
import type {Listener} from '../listen.ts'
import type * as ServerApp from '../server-app.ts'
import type {NodeEnv} from '../../base/store.ts'
import {ENTRIES, PAGE_SCRIPT} from '../../../build/entries.ts'
import {STUDIO_ENTRY, STYLES} from './dev-plugin.ts'
import type * as Source from './from-source.ts'
import {DEV_BASE, startVite, type Folders} from './start-vite.ts'

type Options = Omit<ServerApp.ServerOptions, 'build' | 'model'>
type App = Awaited<ReturnType<typeof ServerApp.startServerApp>>

/** A project's files are outside Vite's root. */
const addressOf = (source: string, root: string) =>
  DEV_BASE +
  (source.startsWith('../')
    ? `@fs/${normalizePath(resolve(root, source)).replace(/^\//, '')}`
    : source)

const buildWith = (css: string, root: string) => ({
  site: {
    script: DEV_BASE + ENTRIES.preview,
    page: {src: DEV_BASE + PAGE_SCRIPT.entry},
    scriptsOf: (source: string) => [addressOf(source, root)],
    css,
  },
  studio: {script: DEV_BASE + STUDIO_ENTRY, stylesheets: []},
  routes: new Hono(),
})

/** The app as its source now is. It is started again, on the same store, when that has changed. */
function createReloader(vite: ViteDevServer, options: Options, starters: readonly string[]) {
  const runner = createServerModuleRunner(vite.environments.ssr, {hmr: false})
  const inTurn = pLimit(1)
  let running: {source: typeof Source; css: string; app: App} | undefined

  async function load() {
    const source = await runner.import<typeof Source>('/web/server/app/dev/from-source.ts')
    const {default: css} = await runner.import<{default: string}>(`/${STYLES}?inline`)
    if (running?.source !== source || running.css !== css) {
      await running?.app.stop()
      running = undefined
      const build = buildWith(css, vite.config.root)
      running = {source, css, app: await source.startFromSource({...options, build}, starters)}
    }
    return running.app
  }
  return {current: () => inTurn(load), stop: async () => running?.app.stop()}
}

/** Vite writes styles into the page, and watches for the server from a worker. */
const loosen = (policy: string) =>
  policy
    .replace(/(?:style|worker)-src [^;]*; /g, '')
    .concat("; style-src 'self' 'unsafe-inline'; worker-src 'self' blob:")

/** It asks again each second, since Vite's word of the mending may come before it could listen. */
const brokenPage = (error: Error) =>
  html`<!doctype html>
    <title>The source has an error</title>
    <pre style="white-space: pre-wrap">
${stripVTControlCharacters(error.stack ?? error.message)}</pre>
    <script type="module">
      const shown = document.querySelector('pre').textContent
      setInterval(async () => {
        const text = await (await fetch(location.href)).text()
        const now = new DOMParser().parseFromString(text, 'text/html').querySelector('pre')
        if (now?.textContent !== shown) location.reload()
      }, 1000)
    </script>`

/** The server app, run from source by Vite, which also serves the browser's code. */
export async function startDevApp(
  options: Options,
  folders: Folders,
  listener: Listener,
  starters: readonly string[],
) {
  const vite = await startVite(folders, options.config, listener)
  const reloader = createReloader(vite, options, starters)
  const toVite = ({incoming, outgoing}: HttpBindings) =>
    vite.middlewares(incoming, outgoing, () => outgoing.writeHead(404).end())

  const app = new Hono<NodeEnv>()
    .get(`${DEV_BASE}*`, ({env}) => {
      toVite(env)
      return RESPONSE_ALREADY_SENT
    })
    // Before the app, so that the Studio can save while the site's source is broken.
    .route('/', options.store.routes)
    .all('*', async ({req, env}) => {
      const response = await (await reloader.current()).fetch(req.raw, env)
      const policy = response.headers.get('content-security-policy')
      if (policy) response.headers.set('content-security-policy', loosen(policy))
      return response
    })
    .onError((error, context) => context.html(brokenPage(error), 500))

  await reloader.current()
  return {
    fetch: app.fetch,
    sendCached: () => false,
    stop: () => Promise.all([reloader.stop(), vite.close()]),
  }
}
