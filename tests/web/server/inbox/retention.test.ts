import {expect, test, vi} from 'vitest'
import {deliveryIdOf} from '../../../../schemas/documents/form-delivery.ts'
import {CONTACT_FORM_ID} from '../../../../schemas/forms/standard-forms.ts'
import {expiryParams} from '../../../../schemas/inbox/retention.ts'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {sweep} from '../../../../web/server/inbox/retention/sweep.ts'
import {message, request, useOffice} from '../../../support/use-office.ts'

const office = useOffice()
const DAY = 24 * 3_600_000

const pass = (days) => (office.clock.time = new Date(office.clock.time.getTime() + days * DAY))

/** Counts its queries. The store dates the setting by the real clock, so that date is replaced. */
async function sweepWith(eraseAfterMonths, {setAgo = DAY, processes = 1} = {}) {
  await office.put({_id: SINGLETON_IDS.inboxSettings, _type: 'inboxSettings', eraseAfterMonths})
  const changedAt = new Date(office.clock.time.getTime() - setAgo).toISOString()
  const fetch = vi.fn(async (...asked) => {
    const found = await office.client.fetch(...asked)
    return found.setting ? {...found, setting: {...found.setting, changedAt}} : found
  })
  const client = {fetch, mutate: (...given) => office.client.mutate(...given)}
  await Promise.all(Array.from({length: processes}, () => sweep({...office.content, client})))
  return fetch.mock.calls.length
}

const names = async () => (await office.all('lead')).map(({name}) => name)

test('nothing goes, at the cost of one request, until a usable setting has stood for an hour', async () => {
  await office.submit(message())
  pass(100)
  for (const months of [undefined, 0, -1, 0.5, '1', 4]) expect(await sweepWith(months)).toBe(1)
  await sweepWith(1, {setAgo: 60_000})
  expect(await names()).toHaveLength(1)
})

test('old leads go with all that hangs on them, in batches, while two processes sweep', async () => {
  await office.submit(request())
  const receivedAt = office.clock.time.toISOString()
  const many = Array.from({length: 120}, (_, at) => `private.lead.old${at}`)
  await office.put(...many.map((_id) => ({_id, _type: 'lead', receivedAt})))
  pass(40)
  await office.submit(message({name: 'The same person, lately'}))
  await sweepWith(1, {processes: 2})
  expect(await names()).toEqual(['The same person, lately'])
  expect([...(await office.all('booking')), ...(await office.all('slotClaim'))]).toEqual([])
  const {_id} = await office.one('lead')
  expect(new Set((await office.all('job')).map(({about}) => about))).toEqual(new Set([_id]))
})

test('a lead is spared until its appointment has passed', async () => {
  await office.submit(request())
  await office.change(({lead}) => [
    {patch: {id: lead._id, set: {receivedAt: '2020-01-01T00:00:00Z'}}},
  ])
  await sweepWith(1)
  expect(await names()).toHaveLength(1)
  pass(3)
  await sweepWith(1)
  expect(await names()).toEqual([])
})

test('a month before the 31st is never in the same month', () =>
  expect(expiryParams(1, new Date('2027-03-31T12:00Z')).before).toBe('2027-02-28T12:00:00.000Z'))

test('a form’s recipients go 30 days after its last version', async () => {
  const forms = [CONTACT_FORM_ID, 'back', 'gone', 'translated']
  await office.put(
    ...forms.map((id) => ({_id: deliveryIdOf(id), _type: 'pagewright.formDelivery'})),
    {
      _id: 'drafts.translated--fr',
      _type: 'form',
      translationOf: 'translated',
    },
  )
  const left = async () =>
    (await office.all('pagewright.formDelivery')).map(({_id}) => _id).toSorted()
  await sweep(office.content)
  pass(29)
  await sweep(office.content)
  expect(await left()).toHaveLength(4)
  await office.put({_id: 'drafts.back', _type: 'form'})
  pass(2)
  await sweep(office.content)
  expect(await left()).toEqual([CONTACT_FORM_ID, 'back', 'translated'].map(deliveryIdOf).toSorted())
})
