import {expect, test} from 'vitest'
import {audit, readContent} from '../../../schemas/audit/audit.ts'
import {seedDataset, seedIfNew} from '../../../seed/datasets/load/seed-dataset.ts'
import {model, SEED_SETUP, sections, STARTERS} from '../../support/model.ts'
import {SITE_URL} from '../../support/site.ts'
import {useSite} from '../../support/use-site.ts'
import {problemsOf} from '../../support/validate.ts'

const AGENCY = /fernlight|agency|web development|digital marketing|\bAI\b|\bSEO\b|e-commerce/gi
const site = useSite()
const seedBlank = () => seedIfNew(site.client, {...SEED_SETUP, starter: 'blank'})
const paths = () => site.client.fetch('*[_type == "page"].slug.current | order(@)')

test('the blank starter is three valid pages, with a checklist that leads on', async () => {
  await seedBlank()
  expect(await paths()).toEqual(['/', '/contact', '/privacy'])
  for (const path of [...(await paths()), '/llms.txt']) {
    const {status, html} = await site.get(path)
    expect([path, status, html.match(AGENCY)]).toEqual([path, 200, null])
  }
  const stored = await readContent(site.client, model)
  for (const each of stored.filter(({_type}) => model.documentTypes.has(_type)))
    expect(await problemsOf(each, site.client), each._id).toEqual([])
  const setup = {siteUrl: SITE_URL, sendsMail: true, seesInbox: false}
  const {checklist} = audit(stored, setup, site.clock.time, model)
  expect(checklist.filter(({done}) => !done).map(({title}) => title)).toEqual([
    'Company name',
    'Email address',
    'Home page',
    'Privacy policy',
  ])
})

test('a dataset remembers its starter, and is never given another', async () => {
  await seedBlank()
  expect(await seedIfNew(site.client, {...SEED_SETUP, starter: 'agency'})).toContain(
    'was not added',
  )
  await seedDataset(site.client, SEED_SETUP)
  expect(await paths()).toEqual(['/', '/contact', '/privacy'])
})

test("in an empty dataset, no section, form or new page has the agency's words", async () => {
  const examples = sections.map(({type, example}) => ({...example, _type: type.name}))
  const page = await site.show(...examples)
  expect(page.texts('select[name=projectType], input[name=email]')).not.toEqual([])
  expect(page.document.body.textContent.match(AGENCY)).toBeNull()
  expect(JSON.stringify(STARTERS).match(AGENCY)).toBeNull()
})
