import {JSDOM} from 'jsdom'
import {pino} from 'pino'
import {openLake} from '../../studio/lake/open-lake.ts'
import {startAddressHistory} from '../../web/server/addresses/start-address-history.ts'
import {createSite} from '../../web/server/app/site-app.ts'
import {createSiteModel} from '../../web/server/render/site-model.ts'
import {privateFilesOf} from '../../web/server/stores/embedded/private-files.ts'
import {copySeededData, PATIENT} from './fixture.ts'
import {tempFolder} from './temp-folder.ts'

export const SITE_URL = 'https://www.example.com'

const STOCK = createSiteModel()

export const assets = {
  script: '/_assets/main.js',
  page: {code: ''},
  scriptsOf: (file) => [`/_assets/${file}`],
  css: '',
}

/** The real site on the real store, in this process, with a clock and a log that a test can read. */
export async function openSite(
  time = '2027-01-12T15:30:00Z',
  {seeded = false, addresses = false, config, counting} = {},
) {
  const folder = tempFolder()
  if (seeded) copySeededData(folder.path)
  const clock = {time: new Date(time), set: (next) => (clock.time = new Date(next))}
  const now = () => clock.time
  const logged = []
  const log = pino({}, {write: (line) => logged.push(JSON.parse(line).msg)})
  const lake = await openLake({
    dataDir: folder.path,
    dataset: 'blog',
    siteUrl: SITE_URL,
    deadlines: PATIENT,
    now,
    log,
  })
  const client = lake.createClient({apiVersion: '2025-04-15', perspective: 'published'})
  const model = config ? createSiteModel(config) : STOCK
  const fetchAsset = (url) => lake.fetch(new Request(SITE_URL + url), {address: 'test'})
  const content = {model, client, siteUrl: SITE_URL, assetsUrl: '/lake', fetchAsset, now, log}
  const addressOf = ({req}) => req.header('x-test-address') ?? '192.0.2.1'
  const isStaff = ({headers}) => headers.has('x-test-staff')
  const privateFiles = privateFilesOf(client, lake.fetchAsSite)
  const options = {
    ...content,
    privateFiles,
    assets,
    addressOf,
    isStaff,
    secret: 'a secret',
    counting,
  }
  const site = createSite(options)
  lake.onCommit(site.documentsChanged)
  const history = addresses ? await startAddressHistory(content) : undefined
  if (history) lake.onCommit((ids) => history.documentsChanged(ids))

  async function get(path, init) {
    const response = await site.app.request(path, init)
    const html = await response.text()
    let parsed
    return {
      status: response.status,
      headers: response.headers,
      html,
      get document() {
        return (parsed ??= new JSDOM(html).window.document)
      },
      texts(selector) {
        return [...this.document.querySelectorAll(selector)].map((each) => each.textContent)
      },
      attributes(selector, name) {
        return [...this.document.querySelectorAll(selector)].map((each) => each.getAttribute(name))
      },
    }
  }

  const put = (...documents) =>
    documents.reduce((all, each) => all.createOrReplace(each), client.transaction()).commit()

  return {
    app: site.app,
    /** Stores what has been counted, as the end of a process does. */
    stop: site.stop,
    /** Another site on the same store, which remembers nothing and hears of no write. */
    another: (changes) => createSite({...options, ...changes}),
    lake,
    content,
    dataDir: folder.path,
    client,
    clock,
    logged,
    get,
    put,
    /** Publishes a page made of these sections, and fetches it. */
    async show(...sections) {
      await put(pageAt('/test', sections))
      return get('/test')
    },
    history,
    async close() {
      await site.stop()
      await history?.stop()
      await lake.close()
      folder.remove()
    },
  }
}

export const pageAt = (path, sections = [], fields = {}) => ({
  _id: `page${path.replaceAll('/', '-')}`,
  _type: 'page',
  title: `Page at ${path}`,
  kind: 'general',
  slug: {current: path},
  sections,
  ...fields,
})

export const hero = (heading, fields = {}) => ({_type: 'hero', heading, ...fields})

export const linkToPage = (_ref, fields = {}) => ({page: {_ref, _weak: true}, ...fields})

export const block = (text, fields = {}) => ({
  _type: 'block',
  style: 'normal',
  children: [{_type: 'span', text}],
  ...fields,
})
