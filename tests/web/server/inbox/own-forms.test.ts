import {beforeEach, expect, test} from 'vitest'
import {deliveryIdOf} from '../../../../schemas/documents/form-delivery.ts'
import {CONTACT_FORM_ID, contactFormIn} from '../../../../schemas/forms/standard-forms.ts'
import {en} from '../../../../schemas/languages/catalogues/en.ts'
import {field, form, step} from '../../../../seed/starters/builders/forms.ts'
import {speaking, translated} from '../../../support/languages.ts'
import {hero, pageAt} from '../../../support/site.ts'
import {message, request, STAFF, useOffice} from '../../../support/use-office.ts'

const office = useOffice()
const GUEST = 'jordan@example.com'

const quote = form(
  'quote',
  {title: 'Quote', successTitle: 'Got it', mailSubject: 'Your quote from {company}'},
  step('one', 'What'),
  field('choice', 'kind', 'What is it?', {options: {table: 'A table', bowl: 'A bowl'}}),
  field('choices', 'woods', 'Woods', {
    options: {ash: 'Ash', oak: 'Oak'},
    onlyIf: ['kind', 'table'],
  }),
  field('number', 'chairs', 'Chairs', {min: 0}),
  step('two', 'Who'),
  field('text', 'who', 'Called', {holds: 'name'}),
  field('email', 'address', 'Write to'),
  field('consent', 'news', 'Send me news', {required: false}),
)
const answers = {
  form: 'quote',
  kind: 'table',
  woods: ['oak', 'ash'],
  chairs: '0',
  who: 'Jordan',
  address: GUEST,
}
const placing = (_ref) => ({
  _key: 'f',
  _type: 'contactForm',
  heading: 'Ask',
  buttonLabel: 'Send',
  form: _ref && {_ref, _weak: true},
})
const asPosted = (values) =>
  Object.entries({section: 'f', formType: 'form', ...values}).flatMap(([name, value]) =>
    [value].flat().map((each) => [name, each]),
  )

beforeEach(() => office.put(quote, pageAt('/ask', [placing('quote')])))

test('a lead keeps each answer under its label, and mail reads the same after the form changes', async () => {
  expect(await office.submit({...answers, extra: 1})).toEqual({
    status: 200,
    success: true,
    ignored: ['extra'],
  })
  await office.client
    .patch('quote')
    .set({title: 'Renamed', fields: [field('text', 'kind', 'Other')]})
    .commit()
  await office.sendMail()
  expect(await office.one('lead')).toMatchObject({
    formType: 'form',
    form: 'quote',
    name: 'Jordan',
    email: GUEST,
  })
  const [notice] = office.smtp.to(STAFF)
  expect(notice.subject).toBe('Quote: Jordan')
  expect(notice.text).toContain(
    `What is it? A table\nWoods: Ash, Oak\nChairs: 0\nCalled: Jordan\nWrite to: ${GUEST}\nSend me news: No`,
  )
  expect(office.smtp.subjectsTo(GUEST)).toEqual(['Your quote from Acme'])
})

test('it is checked against the published form, and refused once that is gone', async () => {
  await office.put({...quote, _id: 'drafts.quote', fields: [field('text', 'new', 'New')]})
  expect((await office.submit({...answers, chairs: -1})).error.fields).toEqual({
    chairs: 'Write 0 or more.',
  })
  expect((await office.submit({form: 'drafts.quote', new: 'x'})).status).toBe(410)
  expect((await office.submit({form: 'page-ask'})).status).toBe(410)

  await office.client.delete('quote')
  const page = await office.post('/ask', asPosted(answers))
  expect([page.status, page.texts('[role=alert]')]).toEqual([410, [en.refusals.formGone]])
  expect(page.texts('textarea')).toContain('Jordan')
  expect((await office.get('/ask')).texts('main form')).toEqual([])
  expect(await office.all('lead')).toEqual([])
})

test('the same answers twice at once are one lead, and a bot is kept under Spam', async () => {
  await Promise.all([office.submit(answers), office.submit(answers)])
  await office.submit({...answers, who: 'Bot', hp_topic: 'x'})
  expect((await office.all('lead')).map(({status}) => status).toSorted()).toEqual(['new', 'spam'])
})

test('recipients follow an answer, are in no page or public query, and never come from the request', async () => {
  await office.put({
    _id: deliveryIdOf('quote'),
    _type: 'pagewright.formDelivery',
    recipients: ['all@example.com'],
    routes: [{field: 'woods', option: 'oak', recipients: ['oak@example.com']}],
  })
  await office.submit({...answers, recipients: ['thief@example.com'], to: 'thief@example.com'})
  await office.submit({...answers, kind: 'bowl'})
  await office.sendMail()
  const told = office.smtp.received
    .flatMap(({recipients}) => recipients)
    .filter((each) => each !== GUEST)
  expect(told.toSorted()).toEqual(['all@example.com', 'oak@example.com'])
  const shown = [(await office.get('/ask')).html, (await office.get('/_view/ask')).html]
  const open = await office.client.fetch('*[_id in path("*")]')
  expect(JSON.stringify([shown, open])).not.toMatch(/(all|oak)@example/)
})

test('without JavaScript every step is there, a fault keeps the answers, and success is told', async () => {
  const blank = await office.get('/ask')
  expect(blank.texts('small.without-island')).toEqual([
    'Only if your answer to “What is it?” is: A table',
  ])
  const page = await office.post('/ask', asPosted({...answers, address: 'jordan', news: 'yes'}))
  expect(page.status).toBe(400)
  expect(page.attributes('main [checked]', 'value')).toEqual(['table', 'ash', 'oak', 'yes'])
  expect(page.attributes('[name=chairs], [aria-invalid=true]', 'value')).toEqual(['0', 'jordan'])
  expect(page.texts('form > fieldset:not(.without-island) > legend')).toEqual(['Step 2 of 2 Who'])
  expect((await office.post('/ask', asPosted(answers))).texts('#form-f-outcome strong')).toEqual([
    'Got it',
  ])
})

test('a page may follow, in the sender’s language, and both versions are one form', async () => {
  const sequel = {sequel: 'page', page: {_ref: 'page-thanks', _weak: true}}
  const inFrench = {
    title: 'Devis',
    mailSubject: 'Votre devis',
    fields: [field('email', 'address', 'Courriel')],
  }
  await office.put(
    speaking(['en', 'fr']),
    ...translated({...quote, ...sequel}, {fr: inFrench}),
    ...translated(pageAt('/thanks', [hero('Thanks')]), {fr: '/merci'}),
    {...pageAt('/demande', [placing('quote')]), language: 'fr'},
  )
  expect((await office.get('/fr/demande')).attributes('[name=form]', 'value')).toEqual([
    'quote--fr',
  ])
  const posted = await office.post('/fr/demande', asPosted({form: 'quote--fr', address: GUEST}))
  expect([posted.status, posted.headers.get('location')]).toEqual([303, '/fr/merci'])
  expect((await office.submit(answers)).next).toBe('/thanks')
  await office.sendMail()
  expect((await office.all('lead')).map(({form: id, formTitle}) => `${id} ${formTitle}`)).toEqual([
    'quote Quote',
    'quote Quote',
  ])
  expect(office.smtp.subjectsTo(GUEST).toSorted()).toEqual(['Votre devis', 'Your quote from Acme'])
})

test('a form that asks for no address is stored once, and only staff are mailed', async () => {
  await office.put(form('poll', {title: 'Poll'}, field('longText', 'view', 'Your view')))
  for (const view of ['Good', 'Good', 'Bad']) await office.submit({form: 'poll', view})
  await office.sendMail()
  expect(office.smtp.received.map(({recipients, subject}) => `${recipients} ${subject}`)).toEqual([
    `${STAFF} Poll`,
    `${STAFF} Poll`,
  ])
})

test('with no address, the same answer from elsewhere or later is somebody else’s, and staff get no reminder', async () => {
  await office.put(form('poll', {title: 'Poll'}, field('longText', 'view', 'Your view')))
  const poll = {form: 'poll', view: 'Good'}
  await office.submit(poll)
  const {app} = office.another({addressOf: () => '192.0.2.77'})
  await app.request('/functions/v1/submit-form', {method: 'POST', body: JSON.stringify(poll)})
  office.clock.set(new Date(office.clock.time.getTime() + 11 * 60_000).toISOString())
  await office.submit(poll)
  expect(await office.all('lead')).toHaveLength(3)
  expect((await office.all('job')).map(({task}) => task)).not.toContain('staffNudge')
})

test('a second email field is never taken for the sender’s', async () => {
  const fields = [
    field('email', 'own', 'Yours', {required: false}),
    field('email', 'referee', 'Your referee’s'),
  ]
  await office.put(form('job', {title: 'Job'}, ...fields))
  await office.submit({form: 'job', referee: GUEST})
  await office.sendMail()
  expect([(await office.one('lead')).email, office.smtp.to(GUEST)]).toEqual([undefined, []])
})

test('a subject that is chosen reads as its label', async () => {
  const fields = contactFormIn(en).fields.with(
    2,
    field('choice', 'subject', 'About', {options: {k1: 'A repair'}}),
  )
  await office.put({_id: CONTACT_FORM_ID, _type: 'form', title: 'Contact', fields})
  await office.submit(message({form: CONTACT_FORM_ID, subject: 'k1'}))
  expect((await office.one('lead')).subject).toBe('A repair')
})

test('a released body may hold a form or an appointment that names nothing', async () => {
  const bodies = [
    message({form: 'footer'}),
    request({appointment: 'yes'}),
    message({form: 'gone', section: 'f'}),
  ]
  const statuses = []
  for (const body of bodies) statuses.push((await office.submit(body)).status)
  expect(statuses).toEqual([200, 200, 410])
})

test('the contact form is edited like any other, and its released body still works', async () => {
  const {title, fields} = contactFormIn(en)
  const kept = fields.filter(({code}) => code !== 'subject')
  await office.put(
    form(CONTACT_FORM_ID, {title, acknowledge: false}, ...kept, field('text', 'town', 'Town')),
    pageAt('/ask', [placing()]),
  )
  expect((await office.get('/ask')).texts('main label[for]')).toEqual([
    'Name',
    'Email',
    'Message',
    'Town',
  ])
  const edited = message({form: CONTACT_FORM_ID, subject: undefined})
  expect((await office.submit(edited)).error.fields).toEqual({town: 'Answer this question.'})
  expect((await office.submit({...edited, town: 'Sutton'})).status).toBe(200)
  expect((await office.submit(message())).status).toBe(200)
  await office.sendMail()
  expect(office.smtp.subjectsTo(STAFF).toSorted()).toEqual([
    'Contact form: Jordan Avery',
    'New message from Jordan Avery: A new site',
  ])
  expect(office.smtp.to(GUEST)).toHaveLength(1)
})
