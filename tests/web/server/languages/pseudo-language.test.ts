// The agency's whole site, with its content and the catalogue written in Greek letters. Any word that
// is still in Latin ones has come from somewhere that staff cannot translate.
import {expect, test} from 'vitest'
import {confirm} from '../../../../schemas/inbox/booking-changes.ts'
import {bookingPath, subscriptionPath} from '../../../../schemas/inbox/ids.ts'
import {en} from '../../../../schemas/languages/catalogues/en.ts'
import {choicesOf} from '../../../../schemas/values/shape.ts'
import {shapesIn} from '../../../../schemas/model/check-types.ts'
import {messagesOf, wordingIn} from '../../../support/languages.ts'
import {sections} from '../../../support/model.ts'
import {pageAt, SITE_URL} from '../../../support/site.ts'
import {message, request, useOffice} from '../../../support/use-office.ts'

const office = useOffice({seeded: true})

const inGreek = (text) =>
  text.replace(/\{\w+\}|[a-z]/gi, (found) =>
    found.length > 1 ? found : String.fromCharCode(0x3b1 + (parseInt(found, 36) % 17)),
  )

const CODES =
  /^(_.*|slug|code|value|href|url|anchor|icon|kind|category|pages|style|marks|listItem|email|timeZone|country|times|opens|closes|collection|folder|formerPaths|.*Color|.*At)$/

function disguise(value, choices) {
  if (typeof value === 'string')
    return choices.has(value) || value.startsWith('http') ? value : inGreek(value)
  if (Array.isArray(value)) return value.map((each) => disguise(each, choices))
  if (typeof value !== 'object' || !value) return value
  const entries = Object.entries(value)
  return Object.fromEntries(
    entries.map(([name, inner]) => [name, CODES.test(name) ? inner : disguise(inner, choices)]),
  )
}

/** Addresses, other firms' names, and what Intl writes in Latin letters in Greek too. */
const NOT_OURS = /\S*[@/]\S*|\b(Facebook|Twitter|LinkedIn|OpenStreetMap|YouTube|Vimeo|GMT)\b/g

const latinIn = (text) => text.replace(NOT_OURS, '').match(/[a-z]{2,}/gi) ?? []

function readOf({document}) {
  const ATTRIBUTES = ['aria-label', 'title', 'alt', 'placeholder', 'data-slow', 'data-failed']
  const labels = ATTRIBUTES.flatMap((name) =>
    [...document.querySelectorAll(`[${name}]`)].map((each) => each.getAttribute(name)),
  )
  for (const each of document.querySelectorAll('script, style, code')) each.remove()
  const texts = document.createTreeWalker(document, 4)
  while (texts.nextNode()) labels.push(texts.currentNode.data)
  return labels.join('\n')
}

test('every word on pages and in mail is content, or comes from the catalogue', async () => {
  const {client, content} = office
  const shapes = content.model.schemaTypes.flatMap((type) => [
    type,
    ...[...shapesIn(type)].map(({shape}) => shape),
  ])
  const choices = new Set(shapes.flatMap(choicesOf))
  const stored = await client.fetch('*[_id in path("*") && _type in $types]', {
    types: [...content.model.documentTypes.keys()],
  })
  const every = pageAt(
    '/every',
    sections.map(({type, example}) => ({...example, _type: type.name})),
  )
  const messages = messagesOf(en).map(([name, text]) => [name, inGreek(text)])
  await office.put(
    ...[...stored, every].map((each) => disguise(each, choices)),
    wordingIn('el', Object.fromEntries(messages)),
  )
  await client
    .patch('pagewright-site-settings')
    .set({languages: {codes: ['el']}})
    .commit()

  const typed = {name: 'Ιω', subject: 'Ιω', message: 'Ιω'}
  await office.submit(message(typed))
  await office.submit(request({...typed, timeZone: 'Asia/Tokyo'}))
  await office.submit({formType: 'newsletter', email: 'jordan@example.com'})
  await office.sendMail()
  await office.change(({booking, now}) => confirm(booking, undefined, now))
  await office.sendMail()

  const listed = (await office.get('/sitemap.xml')).html.match(/(?<=<loc>).*?(?=<)/g)
  const paths = listed.map((url) => url.replace(SITE_URL, ''))
  // Pages that share a folder are drawn alike.
  const unlike = [...Map.groupBy(paths, (path) => path.replace(/(?<=.\/).*/, '')).values()]
  const pages = [
    ...unlike.map(([first]) => first),
    ...'/missing /blog/missing /search /search?q=ωωωω /blog?q=ωωωω /my/draft/none'.split(' '),
    `/search?q=${inGreek('the')}`,
    bookingPath('none'),
    bookingPath((await office.one('booking')).token),
    subscriptionPath((await office.one('subscriber')).token),
  ]
  const found = {}
  for (const path of pages) found[path] = latinIn(readOf(await office.get(path)))
  found.refused = latinIn(readOf(await office.post('/missing', {formType: 'contact'})))
  for (const {subject, text} of office.smtp.received) found[subject] = latinIn(`${subject} ${text}`)

  expect([pages.length > 25, office.smtp.received.length]).toEqual([true, 7])
  expect(Object.entries(found).filter(([, words]) => words.length > 0)).toEqual([])
})
