import {scheduleOf} from '../../../../schemas/booking/schedule.ts'
import {restoreFromSpam} from '../../../../schemas/inbox/spam.ts'
import {writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {createClient} from '@sanity/client'
import {beforeEach, expect, test} from 'vitest'
import {keptBy, uploadGivenFiles} from '../../../../seed/datasets/load/given-files.ts'
import {givenFile} from '../../../../seed/starters/builders/given-file.ts'
import {speaking, translated, versionIn} from '../../../support/languages.ts'
import {pageAt, SITE_URL} from '../../../support/site.ts'
import {privateLinkIn} from '../../../support/smtp.ts'
import {field, formSection, privateFilesIn} from '../../../support/uploads.ts'
import {useOffice} from '../../../support/use-office.ts'

const office = useOffice()
const FORM = {
  _id: 'catalogue',
  _type: 'form',
  title: 'Catalogue',
  sequel: 'file',
  fields: [field('email', 'email', {required: true})],
}
const FRENCH = versionIn('fr', FORM)._id
const email = 'ada@example.com'

beforeEach(() =>
  office.put(
    speaking(['en', 'fr']),
    ...translated(FORM, {fr: {}}),
    pageAt('/catalogue', [formSection(FORM._id)]),
  ),
)

/** The file holds its own name. */
async function give(form, name) {
  writeFileSync(join(office.dataDir, name), name)
  await office.put(
    ...(await uploadGivenFiles(office.client, [givenFile(form, name)], office.dataDir)),
  )
}
const ask = (fields) => office.submit({form: FORM._id, email, ...fields})
const askInFrench = () => ask({form: FRENCH, language: 'fr'})

test('its senders get the same link on the page, from the API and by mail', async () => {
  await give(FORM._id, 'pots.pdf')
  const {download} = await ask()
  const page = await office.post('/catalogue', {form: FORM._id, section: 'apply', email})
  expect(page.texts(`a[href="${download.href}"]`)).toEqual(['Download pots.pdf'])
  expect((await office.get('/catalogue')).html).not.toContain('pots.pdf')

  await office.sendMail()
  const mail = office.smtp.received.find(({to}) => to.text.includes(email))
  expect(privateLinkIn(mail)).toBe(SITE_URL + download.href)
  expect(mail.text).toContain('January 19')
  const {html, headers} = await office.get(download.href)
  expect([html, headers.get('cache-control')]).toEqual(['pots.pdf', 'no-store'])
  expect(headers.get('content-disposition')).toMatch(/^attachment/)
})

test('a translation gives its own file or the original’s, and a replaced one goes', async () => {
  await give(FORM._id, 'pots.pdf')
  await ask()
  const {href} = (await askInFrench()).download
  expect((await office.get(href)).html).toBe('pots.pdf')
  await give(FRENCH, 'vases.pdf')
  await give(FRENCH, 'bols.pdf')
  expect((await office.get(href)).html).toBe('bols.pdf')
  expect(privateFilesIn(office.dataDir)).toHaveLength(2)
})

test('a link expires after seven days, in its reader’s language, and asking again renews it', async () => {
  await give(FORM._id, 'pots.pdf')
  const {href} = (await askInFrench()).download
  office.clock.set('2027-01-19T15:29:59Z')
  expect((await office.get(href)).status).toBe(200)
  office.clock.set('2027-01-19T15:30:00Z')
  const expired = await office.get(href)
  expect([expired.status, expired.texts('h1')]).toEqual([410, [expect.stringContaining('expiré')]])
  expect((await office.get((await askInFrench()).download.href)).status).toBe(200)
})

test('spam and an erased lead get no file', async () => {
  await give(FORM._id, 'pots.pdf')
  const {href} = (await ask()).download
  const {_id} = await office.one('lead')
  await office.client.patch(_id).set({status: 'spam'}).commit()
  expect((await office.get(href)).status).toBe(404)
  await office.client.delete(_id)
  expect((await office.get(href)).status).toBe(404)
  expect(await ask({hp_topic: 'Pills'})).toEqual({status: 200, success: true})
})

test('Not spam gives a link that lasts from then, and nobody is reminded of a file that was given', async () => {
  await give(FORM._id, 'pots.pdf')
  await ask({hp_topic: 'Pills'})
  office.clock.set('2027-02-01T00:00:00Z')
  const lead = await office.one('lead')
  await office.client.mutate(
    restoreFromSpam(lead, null, undefined, scheduleOf({}), office.clock.time),
  )
  await office.sendMail()
  expect((await office.get(new URL(privateLinkIn(office.smtp.to(email)[0])).pathname)).html).toBe(
    'pots.pdf',
  )
  expect((await office.all('job')).map(({task}) => task)).not.toContain('staffNudge')
})

test('with no file, or one whose bytes were not imported, the sender is still thanked', async () => {
  expect(await ask()).toEqual({status: 200, success: true})
  const file = {_type: 'privateFile', id: 'a'.repeat(32), name: 'pots.pdf', size: 8}
  await office.put({...givenFile(FORM._id, ''), file})
  expect(await ask()).toEqual({status: 200, success: true})
  expect(office.logged.join()).toContain('The form catalogue has no file to give')
})

test('a seed for hosted Sanity leaves the file out', () => {
  const apiHost = 'http://127.0.0.1'
  const hosted = createClient({projectId: 'abc', apiHost, apiVersion: '2025-04-15', useCdn: false})
  const site = [FORM, givenFile(FORM._id, 'pots.pdf')]
  expect([keptBy(hosted, site), keptBy(office.client, site)]).toEqual([
    [{...FORM, sequel: 'message'}],
    site,
  ])
})
