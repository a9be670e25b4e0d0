import {readdirSync} from 'node:fs'
import {afterAll, beforeAll, expect, test} from 'vitest'
import {referencedIds} from '../../../seed/datasets/load/references.ts'
import {sampleSite} from '../../../seed/starters/agency/sample-site.ts'
import {pathOf} from '../../support/model.ts'
import {openSite} from '../../support/site.ts'
import {problemsOf} from '../../support/validate.ts'

let site
beforeAll(async () => {
  site = await openSite(undefined, {seeded: true})
})
afterAll(() => site.close())

test.each(sampleSite.map(({_id}) => _id))("%s passes the Studio's validation", async (id) => {
  expect(await problemsOf(await site.client.getDocument(id), site.client)).toEqual([])
})

test.each(sampleSite.flatMap((each) => pathOf(each) ?? []))('%s is served whole', async (path) => {
  const page = await site.get(path)
  expect([page.status, page.texts('h1').length, site.logged]).toEqual([200, 1, []])
  expect(page.texts('body > div')[0]).not.toMatch(/\{(company|email|phone|address|hours)\}/)

  for (const href of page.attributes('a[href*="#"]:not([href^=http])', 'href')) {
    const [target, anchor] = href.split('#')
    expect((await site.get(target || path)).html.includes(`id="${anchor}"`), href).toBe(true)
  }
})

test('every reference has a target, and every picture is used', () => {
  const pictures = readdirSync('seed/starters/agency/pictures').filter(
    (name) => name !== 'catalog.ts',
  )
  const ids = sampleSite.map(({_id}) => _id)
  const others = [...referencedIds(sampleSite)].filter((id) => !ids.includes(id))
  expect(others.toSorted()).toEqual(pictures.map((name) => `picture:${name}`).toSorted())
})

test('ids are distinct and hold no dot', () => {
  const ids = sampleSite.map(({_id}) => _id)
  expect([...new Set(ids)].filter((id) => !id.includes('.'))).toEqual(ids)
})

test('only the settings name the company and its contact details', () => {
  const naming = sampleSite.filter((each) =>
    /Fernlight|hello@example|555-0142|Foundry Lane/.test(JSON.stringify(each)),
  )
  expect(naming.map(({_type}) => _type)).toEqual(['siteSettings'])
})

test('references to shared sections end up strong', async () => {
  await expect(site.client.delete('shared-closing-invitation')).rejects.toMatchObject({
    statusCode: 409,
  })
})
