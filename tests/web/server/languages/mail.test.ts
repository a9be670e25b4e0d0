import {beforeEach, expect, test} from 'vitest'
import {confirm} from '../../../../schemas/inbox/booking-changes.ts'
import {erase, PERSON_QUERY} from '../../../../schemas/inbox/erasure.ts'
import {bookingPath, subscriptionPath} from '../../../../schemas/inbox/ids.ts'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {speaking, versionIn, wordingIn} from '../../../support/languages.ts'
import {pageAt} from '../../../support/site.ts'
import {message, request, STAFF, useOffice} from '../../../support/use-office.ts'

const office = useOffice()
const GUEST = 'jordan@example.com'

beforeEach(() => office.put(speaking(['en', 'de', 'ar'])))

test('a German guest and an English host are each mailed in their own language, later too', async () => {
  await office.submit(request({language: 'de'}))
  await office.sendMail()
  await office.change(({booking, now}) => confirm(booking, undefined, now))
  await office.sendMail()
  // By now the site has stopped offering German.
  await office.put(speaking(['en']))
  office.clock.set('2027-01-13T15:30:00Z')
  await office.sendMail()
  const person = await office.client.fetch(PERSON_QUERY, {email: GUEST})
  await office.client.mutate(erase(person, office.clock.time))
  await office.sendMail()

  expect(office.smtp.subjectsTo(GUEST)).toEqual([
    'Ihre Terminanfrage wartet auf Bestätigung',
    'Bestätigt: Ihr Termin mit Acme',
    'Erinnerung: Ihr Termin mit Acme',
    'Abgesagt: Ihr Termin mit Acme',
  ])
  const confirmation = office.smtp.to(GUEST)[1]
  expect(confirmation.text).toContain('Wann: Donnerstag, 14. Januar 2027 um 10:00')
  expect(confirmation.html).toContain('lang="de"')
  expect(String(confirmation.attachments[0].content)).toContain('SUMMARY:Beratung mit Acme')
  expect(office.smtp.subjectsTo(STAFF)).toEqual([
    'Consultation request from Jordan Avery',
    'Confirmed: consultation with Jordan Avery',
    'Cancelled: a consultation',
  ])
  expect(office.smtp.to(STAFF)[0].text).toContain('Language: German')
})

test('the host is mailed in the default language, and an older lead in the one that it had', async () => {
  await office.put(speaking([]))
  await office.submit(message())
  await office.put(speaking(['de', 'en'], {}, 'en'))
  await office.sendMail()
  expect(office.smtp.subjectsTo(GUEST)).toEqual(['We have your message'])
  expect(office.smtp.subjectsTo(STAFF)).toEqual(['Neue Nachricht von Jordan Avery: A new site'])
})

test("staff's English is not sent to a German, but their German is", async () => {
  const acknowledgement = {subject: 'Got it', text: 'Thanks.'}
  const forms = {_id: SINGLETON_IDS.formSettings, _type: 'formSettings', acknowledgement}
  await office.put(forms)
  for (const [language, subject] of [
    ['en', '1'],
    ['de', '2'],
  ])
    await office.submit(message({language, subject}))
  await office.sendMail()
  await office.put(
    versionIn('de', forms, {acknowledgement: {subject: 'Angekommen', text: 'Danke.'}}),
  )
  await office.submit(message({language: 'de', subject: '3'}))
  await office.sendMail()
  expect(office.smtp.subjectsTo(GUEST).toSorted()).toEqual([
    'Angekommen',
    'Got it',
    'Wir haben Ihre Nachricht erhalten',
  ])
})

test("a lead gets staff's wording after its language is given a region, or is misspelt", async () => {
  const acknowledgement = {subject: 'Got it', text: 'Thanks.'}
  await office.put({_id: SINGLETON_IDS.formSettings, _type: 'formSettings', acknowledgement})
  await office.submit(message())
  await office.change(({lead}) => [{patch: {id: lead._id, set: {language: 'en_US'}}}])
  await office.put(speaking(['en-gb']))
  await office.sendMail()
  expect([office.smtp.subjectsTo(GUEST), office.smtp.to(STAFF).length]).toEqual([['Got it'], 1])
})

test('a refusal is in the language of the form or, failing that, of its page', async () => {
  const referer = 'https://www.example.com/de/kontakt'
  const taken = async (fields, headers) =>
    (await office.submit(request(fields), headers)).error.fields
  expect(await taken({name: '', language: 'de'})).toEqual({name: 'Nennen Sie uns Ihren Namen.'})
  expect(await taken({name: ''}, {referer})).toEqual({name: 'Nennen Sie uns Ihren Namen.'})
  expect(await taken({name: '', language: 'xx'})).toEqual({name: 'Tell us your name.'})
  await office.submit(request({email: 'first@example.com'}))
  expect((await taken({language: 'de'})).preferredTime).toMatch(
    /^Diese Uhrzeit ist vergeben.*14:00/,
  )
  const {error} = await office.submit(message({message: 'x'.repeat(200_000)}), {referer})
  expect(error.message).toContain('Bitte kürzen')
})

test('without JavaScript, a form on a page in any script comes back in its language', async () => {
  const form = {_key: 'f', _type: 'contactForm', heading: 'اتصل', buttonLabel: 'أرسل'}
  await office.put({...pageAt('/اتصل', [form]), _id: 'contact', language: 'ar'})
  const page = await office.post(encodeURI('/ar/اتصل'), {...message(), section: 'f'})
  expect(page.texts('#form-f-outcome strong')).toEqual(['تم إرسال رسالتك!'])
  await office.sendMail()
  expect(office.smtp.to(GUEST)[0].html).toContain('lang="ar" dir="rtl"')
})

test('private pages are in the language of whoever they are for, with any rewording', async () => {
  await office.put(
    wordingIn('de', {'booking.title': 'Ihr Besuch'}),
    {...pageAt('/book', [{_type: 'consultationForm'}])},
    {...pageAt('/termin', [{_type: 'consultationForm'}]), language: 'de'},
  )
  await office.submit(request({language: 'de'}))
  await office.submit({formType: 'newsletter', email: GUEST, language: 'de'})
  const [booking, subscriber] = [await office.one('booking'), await office.one('subscriber')]
  const page = await office.get(bookingPath(booking.token))
  expect(page.texts('h1')).toEqual(['Ihr Besuch wartet auf Bestätigung'])
  expect(page.texts('label:has([value="2:00 PM"]) span')).toEqual(['14:00'])
  const cancelled = await office.post(bookingPath(booking.token), {intent: 'cancel'})
  expect(cancelled.attributes('main a', 'href')).toEqual(['/de/termin'])
  expect((await office.get(subscriptionPath(subscriber.token))).texts('h1')).toEqual([
    'Noch ein Schritt',
  ])
})
