import {afterAll, beforeAll, expect, onTestFinished, test} from 'vitest'
import {createApp} from '../../../studio/lake/http/app.ts'
import {createServices} from '../../../studio/lake/services.ts'
import {openDatabase} from '../../../studio/lake/storage/open-database.ts'
import {startLake} from '../../studio/lake/start-lake.ts'
import {accountOf} from '../../support/fixture.ts'
import {submitTo} from '../../support/forms.ts'
import {installProduct} from '../../support/product.ts'
import {hero, pageAt} from '../../support/site.ts'
import {message} from '../../support/use-office.ts'
import {ROLES, SITE_ROUTES, STORE_ROUTES} from './routes.ts'

const API = '/lake/v2025-04-15'
const FAR_OFF = '2099-01-01T00:00:00Z'
const product = installProduct({SITE_SECRET: 'planted-secret '.repeat(3)})
const cookies = {anonymous: ''}

async function plantWords(client) {
  const page = (...sections) =>
    pageAt('/watched', sections, {lead: {_ref: 'private.watched', _weak: true}})
  await client.mutate([{create: page(hero('planted-earlier'))}], {transactionId: 'first'})
  await client
    .transaction()
    .createOrReplace(
      page(
        hero('Live'),
        hero('planted-hidden', {hidden: true}),
        hero('planted-unstarted', {startsAt: FAR_OFF}),
      ),
    )
    .create({...page(hero('planted-draft')), _id: 'drafts.page-watched'})
    .create({
      _id: 'post-future',
      _type: 'post',
      title: 'planted-future',
      slug: {current: 'future'},
      publishedAt: FAR_OFF,
    })
    .create({
      _id: 'schedule.page-watched',
      _type: 'pagewright.schedule',
      document: 'page-watched',
      publishAt: FAR_OFF,
      version: '{"title":"planted-scheduled"}',
    })
    .create({_id: 'private.watched', _type: 'note', text: 'planted-lead'})
    .create({
      _id: 'private.statistics.2027-01-01',
      _type: 'pagewright.statistics',
      rows: 'planted-lead',
    })
    .commit()
  await submitTo(product.url, message({message: 'planted-lead'}))
}

beforeAll(async () => {
  await product.copySeededData().start()
  const client = await product.client()
  await plantWords(client)
  for (const role of ROLES.slice(1)) cookies[role] = accountOf(role).cookie
})
afterAll(() => product.remove())

/** The status, and the planted words or password hashes in the reply. */
async function ask(role, path, {method, body} = {}) {
  const headers = {cookie: cookies[role], origin: product.url, 'content-type': 'application/json'}
  const response = await fetch(product.url + path, {method, headers, body: JSON.stringify(body)})
  const isStream = response.headers.get('content-type')?.includes('event-stream')
  const text = isStream ? await response.body.cancel().then(() => '') : await response.text()
  const words = new Set(text.match(/(?<=planted-)[a-z]+|scrypt\W\d/g))
  expect(response.headers.get('x-content-type-options'), path).toBe('nosniff')
  if (response.headers.get('content-type')?.includes('html'))
    expect(response.headers.get('content-security-policy'), path).toMatch(
      /^default-src '(self|none)'/,
    )
  return [role, response.status, [...words].toSorted()]
}

async function askAll(path, request) {
  const answers = []
  for (const role of ROLES) answers.push(await ask(role, path, request))
  return answers
}

test.for(STORE_ROUTES)('$method $path is open from $from up', async (route) => {
  const {path, from, status = 200, shows = [], lead} = route
  const expected = ROLES.map((role, rank) => {
    if (rank < ROLES.indexOf(from)) return [role, role === 'anonymous' ? 401 : 403, []]
    const leads = lead && rank >= ROLES.indexOf('editor') ? ['lead'] : []
    return [role, status, [...shows, ...leads].toSorted((a, b) => a.localeCompare(b))]
  })
  expect(await askAll(API + path, route)).toEqual(expected)
})

test.for(['/preview/watched', '/_view/preview/watched'])('%s is for staff', async (path) => {
  expect(await askAll(path)).toEqual(
    ROLES.map((role) => (role === 'anonymous' ? [role, 401, []] : [role, 200, ['draft']])),
  )
})

test.for(Object.entries(SITE_ROUTES))(
  '%s shows nobody what is unpublished',
  async ([path, status]) => {
    expect(await askAll(path)).toEqual(ROLES.map((role) => [role, status, []]))
  },
)

test('anyone may tell of a view, and learns nothing by it', async () => {
  for (const role of ROLES) {
    const init = {method: 'POST', headers: {cookie: cookies[role]}}
    const response = await fetch(`${product.url}/functions/v1/count-view?page=/watched`, init)
    expect([role, response.status, await response.text()]).toEqual([role, 204, ''])
  }
})

test('the store has no route that is left out above', async () => {
  const {options, stop} = await startLake()
  await stop()
  const db = openDatabase(options.dataDir)
  onTestFinished(() => db.close())
  const {router, routes} = createApp(createServices({...options, now: () => new Date()}, db))
  const asked = [
    ...STORE_ROUTES.map(({method = 'GET', path}) => [method, API + path]),
    ...Object.keys(SITE_ROUTES).map((path) => ['GET', path]),
  ]
  const reached = asked.flatMap(([method, path]) =>
    router.match(method, path.split('?')[0])[0].map(([[, route]]) => route),
  )
  const left = routes.filter((route) => route.method !== 'ALL' && !reached.includes(route))
  // These act on the caller's own login or link, and have their tests in tests/studio/lake.
  expect(left.map(({method, path}) => `${method} ${path.replace(/.*\/auth/, '')}`)).toEqual([
    'POST /login',
    'POST /forgot',
    'POST /setup',
    'POST /password',
    'POST /logout',
  ])
})
