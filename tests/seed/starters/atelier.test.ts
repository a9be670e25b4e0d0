import {readdirSync, statSync} from 'node:fs'
import sharp from 'sharp'
import {afterAll, beforeAll, expect, test} from 'vitest'
import {referencedIds} from '../../../seed/datasets/load/references.ts'
import {seedIfNew} from '../../../seed/datasets/load/seed-dataset.ts'
import {atelierSite} from '../../../seed/starters/atelier/atelier-site.ts'
import {audit, readContent} from '../../../schemas/audit/audit.ts'
import {pathOf, routingOf} from '../../../schemas/model/routing.ts'
import {model, SEED_SETUP} from '../../support/model.ts'
import {openSite, SITE_URL} from '../../support/site.ts'
import {problemsOf} from '../../support/validate.ts'

const FOLDER = 'seed/starters/atelier/pictures'
const pictures = readdirSync(FOLDER).filter((name) => name !== 'catalog.ts')
const routing = routingOf(model, atelierSite)
const paths = atelierSite.flatMap((each) => pathOf(each, routing) ?? [])

let site
beforeAll(async () => {
  site = await openSite()
  await seedIfNew(site.client, {...SEED_SETUP, starter: 'atelier'})
})
afterAll(() => site.close())

test("every document passes the Studio's validation", async () => {
  for (const {_id} of atelierSite)
    expect(await problemsOf(await site.client.getDocument(_id), site.client), _id).toEqual([])
})

test.each(paths)('%s is served whole, and its links lead somewhere', async (path) => {
  const page = await site.get(path)
  expect([page.status, page.texts('h1').length, site.logged]).toEqual([200, 1, []])
  expect(page.texts('body > div')[0]).not.toMatch(/\{[a-z]+\}|fernlight|agency|consultation/i)

  for (const href of new Set(page.attributes('a[href^="/"], a[href^="#"]', 'href'))) {
    const [target, anchor] = href.split('#')
    // A gallery links to its pictures, which the store serves and this app does not.
    if (target.startsWith('/lake/') || target.endsWith('.pdf')) continue
    const {status, html} = await site.get(target || path)
    expect([href, status, !anchor || html.includes(`id="${anchor}"`)]).toEqual([href, 200, true])
  }
})

test('every reference has a target, and every picture is used', () => {
  const ids = atelierSite.map(({_id}) => _id)
  const others = [...referencedIds(atelierSite)].filter((id) => !ids.includes(id))
  expect(others.toSorted()).toEqual(pictures.map((name) => `picture:${name}`).toSorted())
})

test('the pictures are opaque, so that they fill their frames, and light', async () => {
  const files = pictures.filter((name) => name.endsWith('.webp')).map((name) => `${FOLDER}/${name}`)
  for (const file of files) expect((await sharp(file).metadata()).hasAlpha, file).toBe(false)
  expect(files.reduce((sum, file) => sum + statSync(file).size, 0)).toBeLessThan(2_200_000)
})

test('only the settings name the workshop, and only they and the hosts hold contact details', () => {
  const naming = atelierSite.filter((each) =>
    /Frêne &|@example|555-01|Vieux-Four/.test(JSON.stringify(each)),
  )
  expect(naming.map(({_type}) => _type)).toEqual(['siteSettings', 'host', 'host'])
})

test('the audit finds no dead link, and names the made-up hosts', async () => {
  const {topics} = audit(
    await readContent(site.client, model),
    {siteUrl: SITE_URL},
    site.clock.time,
    model,
  )
  const said = (name) =>
    topics.find(({topic}) => topic === name).findings.map(({message}) => message)
  expect([said('links'), said('forms')]).toEqual([[], []])
  expect(said('sample').filter((message) => message.includes('hosts'))).toHaveLength(2)
})

test('the launch checklist asks for what is made up to be replaced', async () => {
  const setup = {siteUrl: SITE_URL, sendsMail: true, seesInbox: false}
  const {checklist} = audit(await readContent(site.client, model), setup, site.clock.time, model)
  expect(checklist.filter(({done}) => !done).map(({title}) => title)).toEqual([
    'Company name',
    'Email address',
    'Phone number',
    'Postal address',
    'Social links',
    'Home page',
    'Home page in French',
    'Privacy policy',
    'Privacy policy in French',
  ])
})
