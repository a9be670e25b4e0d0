import {expect, test} from 'vitest'
import {audit, readContent} from '../../schemas/audit/audit.ts'
import {takeDownSamples} from '../../schemas/audit/take-down.ts'
import {CONTACT_FORM_ID} from '../../schemas/forms/standard-forms.ts'
import {speaking, translated} from '../support/languages.ts'
import {model} from '../support/model.ts'
import {pageAt, SITE_URL} from '../support/site.ts'
import {useSite} from '../support/use-site.ts'

const site = useSite()

const read = () => readContent(site.client, model)
async function said(name) {
  const {topics} = audit(await read(), {siteUrl: SITE_URL}, site.clock.time, model)
  return topics.find(({topic}) => topic === name).findings.map(({message}) => message)
}

const choice = (_key, label, ...keys) => ({
  _key,
  _type: 'choiceField',
  label,
  options: keys.map((key) => ({_key: key, label: `${label} ${key}`})),
})
const quote = {_id: 'quote', _type: 'form', title: 'Quote', fields: [choice('a', 'Wood', 'x', 'y')]}
const showing = (...ids) =>
  pageAt(
    '/ask',
    ids.map((_ref) => ({
      _key: _ref,
      _type: 'contactForm',
      heading: 'Ask',
      form: {_ref, _weak: true},
    })),
    {_id: 'ask'},
  )

test.each([
  [[choice('a', 'Bois', 'y', 'x')], []],
  [[choice('a', 'Bois', 'x')], ['“Bois” has other options or rules.']],
  [[choice('b', 'Bois', 'x', 'y')], ['It lacks “Wood”. The original has no “Bois”.']],
])('a translated form may differ only in its words (%#)', async (fields, messages) => {
  await site.put(speaking(['en', 'fr']), ...translated(quote, {fr: {fields}}))
  expect(await said('forms')).toEqual(messages)
})

test('a section whose form is not published is reported, unless that is the contact form', async () => {
  await site.put({...quote, _id: 'drafts.quote'}, showing('quote', CONTACT_FORM_ID))
  expect(await said('links')).toEqual([expect.stringMatching(/^The form chosen here is deleted/)])
})

test('taking a sample form down hides its section, which never turns into the contact form', async () => {
  await site.put({...quote, sample: true}, showing('quote'))
  const keys = new Set(['quote '])
  await site.client.mutate(takeDownSamples(await read(), keys, SITE_URL, site.clock.time, model))
  const {sections} = await site.client.getDocument('ask')
  expect(sections).toMatchObject([{hidden: true, form: {_ref: 'quote'}}])
  expect(await said('links')).toEqual([])
})

test('a kind of appointment is needed by its section in the same way', async () => {
  const tour = {_id: 'tour', _type: 'appointment', title: 'Tour', sample: true}
  const section = {
    _key: 'a',
    _type: 'consultationForm',
    heading: 'Book',
    appointment: {_ref: 'tour', _weak: true},
  }
  await site.put(pageAt('/book', [section], {_id: 'book'}))
  expect(await said('links')).toEqual([
    expect.stringMatching(/^The kind of appointment chosen here is deleted/),
  ])
  await site.put(tour)
  await site.client.mutate(
    takeDownSamples(await read(), new Set(['tour ']), SITE_URL, site.clock.time, model),
  )
  expect((await site.client.getDocument('book')).sections).toMatchObject([{hidden: true}])
})
