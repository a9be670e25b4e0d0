import {Hono} from 'hono'
import {http, HttpResponse} from 'msw'
import {setupServer} from 'msw/node'
import {pino} from 'pino'
import {afterAll, afterEach, beforeAll, beforeEach} from 'vitest'
import {readConfig} from '../../../../web/server/base/config.ts'
import {createHostedClient} from '../../../../web/server/stores/hosted/client.ts'
import {hostedStore} from '../../../../web/server/stores/hosted/hosted-store.ts'
import {startServerApp} from '../../../../web/server/app/server-app.ts'
import {createSiteModel} from '../../../../web/server/render/site-model.ts'
import {assets, openSite, SITE_URL} from '../../../support/site.ts'

// A loopback address, so that a request which msw failed to catch could reach nothing else.
export const API_HOST = 'http://127.0.0.1:54323'
export const QUERY = `${API_HOST}/:version/data/query/blog`
export const MUTATE = `${API_HOST}/:version/data/mutate/blog`
export const LISTEN = `${API_HOST}/:version/data/listen/blog`
export const TOKEN = 'skThisTokenMustStayOnTheServer'

/** msw frames a stream only if told to, and Node's fetch throws when an unframed one is aborted. */
export const CHUNKED = {'transfer-encoding': 'chunked'}

const build = {
  site: assets,
  studio: {script: '/_studio/main.js', stylesheets: []},
  routes: new Hono(),
}

/** Sanity's two shapes of error: its gateway's, and its content store's. */
export const gatewayError = (statusCode, error, message, headers = {}) =>
  HttpResponse.json({statusCode, error, message}, {status: statusCode, headers})
export const storeError = (status, type, description) =>
  HttpResponse.json({error: {type, description}}, {status})

/**
 * Hosted Sanity, played by msw. What a test does not override is answered by an embedded store:
 * as an editor with the token, and without it as the reader of a public dataset.
 */
export function useSanity(project) {
  const model = createSiteModel(project)
  const network = setupServer()
  const sanity = {
    use: (...handlers) => network.use(...handlers),
    recover: () => network.resetHandlers(),
  }
  let behind, tokens, apps

  async function answer({request}) {
    const given = request.headers.get('authorization')
    if (given && given !== `Bearer ${TOKEN}`)
      return gatewayError(401, 'Unauthorized', 'Session not found')
    const url = request.url.replace(API_HOST, `${SITE_URL}/lake`).replace('/ab12cd34/', '/local/')
    const body = request.method === 'POST' ? await request.arrayBuffer() : undefined
    sanity.calls.push({url: new URL(request.url), headers: request.headers})
    const headers = new Headers(request.headers)
    headers.set('authorization', `Bearer ${given ? tokens.editor : tokens.viewer}`)
    const reply = await behind.lake.fetch(
      new Request(url, {method: request.method, headers, body}),
      {address: 'msw'},
    )
    if (!url.includes('/data/listen/')) return reply
    return new Response(reply.body, {
      status: reply.status,
      headers: {'content-type': 'text/event-stream', ...CHUNKED},
    })
  }

  beforeAll(() => {
    network.resetHandlers(http.all(`${API_HOST}/*`, answer))
    network.listen({onUnhandledFrame: 'error'})
  })
  afterAll(() => network.close())

  beforeEach(async () => {
    behind = await openSite(new Date().toISOString())
    const tokenFor = async (role) => {
      const body = {name: role, role}
      return (
        await behind.lake
          .createOwnerClient()
          .request({method: 'POST', url: '/accounts/tokens', body})
      ).token
    }
    tokens = {editor: await tokenFor('editor'), viewer: await tokenFor('viewer')}
    apps = []
    const logged = []
    const log = pino({}, {write: (line) => logged.push(line)})
    const configWith = (env) =>
      readConfig({
        SANITY_PROJECT_ID: 'ab12cd34',
        SANITY_API_HOST: API_HOST,
        SANITY_TOKEN: TOKEN,
        ...env,
      })

    /** One web process. */
    async function serve(env = {}) {
      const config = configWith(env)
      const store = hostedStore(config.hosted, {
        siteUrl: SITE_URL,
        siteSecret: config.siteSecret,
        log,
      })
      const app = await startServerApp({model, config, build, siteUrl: SITE_URL, store, log})
      apps.push(app)
      const incoming = {socket: {remoteAddress: '192.0.2.1'}, headers: {}}
      async function get(path, init) {
        const response = await app.fetch(new Request(SITE_URL + path, init), {incoming})
        return {status: response.status, headers: response.headers, html: await response.text()}
      }
      return {
        get,
        headline: async (path, init) =>
          /<h1[^>]*>(.*?)<\/h1>/.exec((await get(path, init)).html)?.[1].replace(/<.*?>/g, ''),
        async submit(form) {
          const {status, html} = await get('/functions/v1/submit-form', {
            method: 'POST',
            body: JSON.stringify(form),
          })
          return {status, ...JSON.parse(html)}
        },
      }
    }

    Object.assign(sanity, {
      calls: [],
      logged,
      log,
      serve,
      answer,
      put: behind.put,
      dataset: behind.client,
      client: (env, config) => createHostedClient(configWith(env).hosted, config),
    })
  })

  afterEach(async () => {
    network.resetHandlers()
    await Promise.all(apps.map((app) => app.stop()))
    await behind.close()
  })
  return sanity
}
