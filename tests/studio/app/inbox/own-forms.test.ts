import {parse} from 'csv-parse/sync'
import {expect, test} from 'vitest'
import {deliveryIdOf} from '../../../../schemas/documents/form-delivery.ts'
import {CONTACT_FORM_ID} from '../../../../schemas/forms/standard-forms.ts'
import {detailsOf} from '../../../../schemas/inbox/describe-lead.ts'
import {erase, ONE_LEAD_QUERY} from '../../../../schemas/inbox/erasure.ts'
import {restoreFromSpam} from '../../../../schemas/inbox/spam.ts'
import {scheduleOf} from '../../../../schemas/booking/schedule.ts'
import {leadsCsv} from '../../../../studio/app/inbox/export/csv.ts'
import {
  leadFinder,
  leadParams,
  LEADS_QUERY,
} from '../../../../studio/app/inbox/leads/lead-filter.ts'
import {message, request, STAFF, useOffice} from '../../../support/use-office.ts'

const office = useOffice()

const field = (code, label, kind = 'text') => ({_key: code, _type: `${kind}Field`, code, label})
const publish = (fields, more = {}) =>
  office.put({_id: 'quote', _type: 'form', title: 'Quote', fields, ...more})
async function send(answers) {
  expect(await office.submit({form: 'quote', ...answers})).toMatchObject({status: 200})
  office.clock.time = new Date(office.clock.time.getTime() + 1000)
}
const listed = (sort) => office.client.fetch(LEADS_QUERY, leadParams('all', '', 50, sort))
const exported = async () => parse(leadsCsv(await listed(), []), {bom: true, columns: true})
const recipients = (form, address) => ({
  _id: deliveryIdOf(form),
  _type: 'pagewright.formDelivery',
  recipients: [address],
})

test('after a field is renamed or deleted, old leads and their CSV read as they were sent', async () => {
  await publish([field('wood', 'Wood'), field('legs', 'Legs', 'number')])
  await send({wood: 'Walnut', legs: '0'})
  await publish([field('wood', 'Timber')])
  await send({wood: 'Ash'})
  await office.client.delete('quote')

  const [, old] = await listed()
  expect(detailsOf(old, [])).toMatchObject([
    {label: 'Wood', value: 'Walnut'},
    {label: 'Legs', value: '0'},
  ])
  expect(await exported()).toMatchObject([
    {'Form name': 'Quote', Timber: 'Ash', Wood: '', Legs: ''},
    {'Form name': 'Quote', Timber: '', Wood: 'Walnut', Legs: '0'},
  ])
  expect(leadFinder(await listed())('walnut')).toEqual([old])
})

test('no label costs the export an answer', async () => {
  const labels = ['Size', 'Size', 'Size (2)', 'Status', '=SUM(A1)', '2027', 'constructor']
  await publish(labels.map((label, at) => field(`f${at}`, label)))
  await send({f1: 'second alone'})
  await send(Object.fromEntries(labels.map((_, at) => [`f${at}`, `answer ${at}`])))
  const [titles, whole, partial] = parse(leadsCsv(await listed(), []), {bom: true})
  expect(titles[0]).toBe('Received (UTC)')
  expect(titles.slice(-7)).toEqual([
    'Size',
    'Size (2)',
    'Size (2) (2)',
    'Status (answer)',
    "'=SUM(A1)",
    '2027',
    'constructor',
  ])
  expect(whole.slice(-7)).toEqual(labels.map((_, at) => `answer ${at}`))
  expect(partial.slice(-7, -5)).toEqual(['', 'second alone'])
})

test('the released forms add no column, and each form has its own list', async () => {
  await office.submit(message())
  await office.submit(request({budget: '5k-10k', phone: '555'}))
  expect(Object.keys((await exported())[0]).at(-1)).toBe('Notes')
  await publish([field('wood', 'Wood')])
  await send({wood: 'Ash'})
  for (const [sort, formType] of [
    ['contact', 'contact'],
    ['quote', 'form'],
  ])
    expect(await listed(sort)).toMatchObject([{formType}])
})

test('a lead with no address is erased alone', async () => {
  await publish([field('wood', 'Wood')])
  await send({wood: 'Ash'})
  await send({wood: 'Elm'})
  const [kept, {_id: id}] = await listed()
  await office.client.mutate(erase(await office.client.fetch(ONE_LEAD_QUERY, {id}), new Date()))
  expect(await listed()).toEqual([kept])
  expect(new Set((await office.all('job')).map(({about}) => about))).toEqual(new Set([kept._id]))
})

test('Not spam sends no acknowledgement for a form that has none', async () => {
  await publish([field('email', 'Email', 'email')], {acknowledge: false})
  await send({email: 'jo@example.com', hp_topic: 'autofilled'})
  await office.change(({lead, now}) => restoreFromSpam(lead, null, true, scheduleOf(), now))
  await office.sendMail()
  expect(office.smtp.to(STAFF)).toHaveLength(1)
  expect(office.smtp.to('jo@example.com')).toEqual([])
})

test('the contact form has its own recipients before it is published', async () => {
  await office.put(recipients(CONTACT_FORM_ID, 'desk@example.com'))
  await office.submit(message())
  await office.sendMail()
  expect(office.smtp.to('desk@example.com')).toHaveLength(1)
})

test('nothing that a writer can store names a recipient', async () => {
  const outsider = recipients('quote', 'outsider@example.com')
  await office.put(
    recipients('quote', 'sales@example.com'),
    {...outsider, _id: 'form-quote'},
    {...outsider, _id: `drafts.${outsider._id}`},
  )
  await publish([field('wood', 'Wood')], {recipients: outsider.recipients})
  await send({wood: 'Ash', recipients: 'outsider@example.com'})
  await office.sendMail()
  expect(office.smtp.to('sales@example.com')).toHaveLength(1)
  expect(office.smtp.to('outsider@example.com')).toEqual([])
})
