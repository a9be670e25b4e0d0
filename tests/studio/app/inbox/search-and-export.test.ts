import {parse} from 'csv-parse/sync'
import {expect, test} from 'vitest'
import {leadsCsv, subscribersCsv} from '../../../../studio/app/inbox/export/csv.ts'
import {
  leadFinder,
  leadParams,
  LEADS_QUERY,
} from '../../../../studio/app/inbox/leads/lead-filter.ts'
import {message, request, useOffice} from '../../../support/use-office.ts'

const office = useOffice()

test.each([
  ['all', '', ['Ana', 'Bo']],
  ['spam', '', ['Cy']],
  ['all', 'DENT', ['Bo']],
  ['all', 'ana@shop.example', ['Ana']],
  ['all', '312345678', ['Bo']],
  ['all', 'slow', ['Ana', 'Cy']],
  ['new', 'slow', ['Ana']],
  ['all', '"] || true', []],
])('under %s, a search for %j finds %j', async (status, search, names) => {
  await office.submit(message({name: 'Ana', email: 'ana@shop.example'}))
  await office.submit(request({name: 'Bo', company: 'Northgate Dental', phone: '+81 3-1234-5678'}))
  await office.submit(message({name: 'Cy', hp_topic: 'x'}))
  const found = leadFinder(await office.client.fetch(LEADS_QUERY, leadParams(status, search, 50)))(
    search,
  )
  expect(found.map(({name}) => name).toSorted()).toEqual(names)
})

test('a lead is one record of text cells in a spreadsheet', () => {
  const csv = leadsCsv(
    [
      {
        name: 'Zoë Test',
        phone: '+1 555 0100',
        subject: '=1+1',
        company: '@A&B',
        message: 'Hi, "team"\nsecond line',
        source: {page: '-x'},
        formType: 'consultation',
        budget: '5k-10k',
      },
    ],
    [{value: '5k-10k', label: '$5,000 to $10,000'}],
  )
  expect(csv.startsWith('\uFEFF"Received')).toBe(true)
  expect(parse(csv, {bom: true, columns: true})).toMatchObject([
    {
      Name: 'Zoë Test',
      Phone: "'+1 555 0100",
      Subject: "'=1+1",
      Company: "'@A&B",
      Message: 'Hi, "team"\nsecond line',
      'Sent from': "'-x",
      Budget: '5k-10k',
      'Budget (label)': '$5,000 to $10,000',
    },
  ])
})

test('the export has a column for the language only if some lead has one', () => {
  const rowsOf = (...leads) => parse(leadsCsv(leads, []), {bom: true, columns: true})
  const lead = {name: 'Jo', formType: 'contact'}
  expect(rowsOf(lead)[0]).not.toHaveProperty('Language')
  expect(rowsOf(lead, {...lead, language: 'fr'}).map((row) => row.Language)).toEqual(['', 'fr'])
})

test('each exported subscriber comes with a link to unsubscribe', () => {
  const csv = subscribersCsv([{email: '=a@example.com', token: 't'}], 'https://www.example.com')
  expect(parse(csv, {bom: true, columns: true})).toMatchObject([
    {Email: "'=a@example.com", 'Unsubscribe link': 'https://www.example.com/my/newsletter/t'},
  ])
})
