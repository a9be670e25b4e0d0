import {afterAll, beforeAll, expect, test} from 'vitest'
import {confirm} from '../../../schemas/inbox/booking-changes.ts'
import {fr} from '../../../schemas/languages/catalogues/fr.ts'
import {pathOf, routingOf} from '../../../schemas/model/routing.ts'
import {seedIfNew} from '../../../seed/datasets/load/seed-dataset.ts'
import {atelierSite} from '../../../seed/starters/atelier/atelier-site.ts'
import {frenchSite} from '../../../seed/starters/atelier/fr/french-site.ts'
import {FRENCH} from '../../../seed/starters/atelier/fr/french.ts'
import {home} from '../../../seed/starters/atelier/pages/home.ts'
import {sectionWords, translated} from '../../../seed/starters/builders/translations.ts'
import {channelsFor} from '../../../web/server/inbox/outbox/start-outbox.ts'
import {createWorker} from '../../../web/server/inbox/outbox/worker.ts'
import {model, SEED_SETUP} from '../../support/model.ts'
import {openSite, SITE_URL} from '../../support/site.ts'
import {inviteIn, privateLinkIn, startSmtp} from '../../support/smtp.ts'
import {englishIn, stringsIn, wordsOn} from './english.ts'

const routing = routingOf(model, atelierSite)
const translations = frenchSite.filter(({translationOf}) => translationOf)
const originalOf = ({translationOf}) => atelierSite.find(({_id}) => _id === translationOf)
const pairs = translations
  .map((each) => [pathOf(each, routing), pathOf(originalOf(each), routing)])
  .filter(([path]) => path)

const MISSING = ['/fr/nulle-part', '/fr/carnet/nulle-part']
const UNLINKED = [
  '/fr/search?q=noyer',
  '/fr/search?q=zzzz',
  '/fr/carnet?q=retailles',
  '/fr/carnet?q=zzzz',
  ...MISSING,
]

const isFrench = (address) => /^\/fr($|[/?#.])/.test(address)
const isPage = ({headers}) => headers.get('content-type').startsWith('text/html')
const isCategory = (address) => /\?category=[^&]+$/.test(address)

/** Those of this site, but for pictures and built files, which have no language. */
const internal = (addresses) =>
  addresses
    .map((each) => each.replace(SITE_URL, ''))
    .filter((each) => /^\/(?!lake\/|_assets\/)/.test(each))

function linksIn(reply) {
  if (!isPage(reply)) return internal(reply.html.match(/https:[^\s)<"\]]+/g) ?? [])
  return internal([
    ...reply
      .attributes(':is(a, link[rel=alternate], link[rel=canonical]):not([hreflang])', 'href')
      .filter(Boolean),
    ...reply.attributes('form[action]:not([method=post])', 'action'),
  ])
}

const crawled = new Map()
let site, smtp, worker
beforeAll(async () => {
  site = await openSite()
  smtp = await startSmtp()
  await seedIfNew(site.client, {...SEED_SETUP, starter: 'atelier'})
  worker = createWorker(channelsFor({smtp: {url: smtp.url}}, site.content), site.content)
  const addresses = new Set(['/fr', ...UNLINKED])
  for (const address of addresses) {
    const reply = await site.get(address)
    crawled.set(address, reply)
    for (const link of linksIn(reply).filter(isFrench))
      if (!link.endsWith('.pdf')) addresses.add(link.split('#')[0])
  }
})
afterAll(async () => {
  await smtp.stop()
  await site.close()
})

/** By address, what `faultsOf` finds there. */
const faultsBy = (faultsOf) =>
  [...crawled].flatMap(([address, reply]) => faultsOf(reply).map((each) => `${address}: ${each}`))

const englishOn = (reply) => englishIn(...(isPage(reply) ? wordsOn(reply.document) : [reply.html]))

test('everything that has words has a translation, with the same sections and figures', () => {
  const wordless = [
    'translation.metadata',
    'siteStructure',
    'bookingSettings',
    'host',
    'pagewright.formFile',
  ]
  const originals = atelierSite.filter((each) => !each.language && !wordless.includes(each._type))
  expect(new Set(translations.map(originalOf))).toEqual(new Set(originals))

  const shapeOf = ({sample, sections = [], body = []}) => ({
    sample,
    parts: [...sections, ...body].map((each) => [
      each._type,
      each.anchor,
      (each.items ?? each.images)?.length,
    ]),
    figures: stringsIn(sections, /^_/)
      .join('|')
      .replace(/[,\u00a0](?=\d{3})/g, '')
      .match(/\d+/g),
  })
  for (const each of translations.filter(({slug}) => slug))
    expect(shapeOf(each), each._id).toEqual(shapeOf(originalOf(each)))
})

test('a translation whose sections no longer match its original is refused', () => {
  expect(() => translated(home, FRENCH, {sections: [sectionWords('faq', {})]})).toThrow(
    'A translation has a faq where its original has a hero.',
  )
})

test('the French is set as French is', () => {
  const texts = stringsIn(translations)
  expect(texts.filter((text) => /['"“”]| [:;?!»$]|« |\$\d|\d \d{3}/.test(text))).toEqual([])
  expect(crawled.get('/fr/meubles').texts('td')).toContain('4\u00a0200\u00a0$')
})

test('links from the home page reach every page and post, their Markdown, the categories and the feed', () => {
  const reached = [...crawled.keys()]
  expect(pairs).toHaveLength(13)
  expect(reached).toEqual(
    expect.arrayContaining([...pairs.map(([path]) => path), '/fr/search', '/fr/rss.xml']),
  )
  expect(reached.filter((each) => each.endsWith('.md'))).toHaveLength(13)
  expect(reached.filter(isCategory)).toHaveLength(2)
  expect(reached.filter((each) => crawled.get(each).status !== 200)).toEqual(MISSING)
  expect(site.logged).toEqual([])
})

test('the search, the categories, a missing page and the footer speak of the French content', () => {
  const mainOf = (address) => crawled.get(address).texts('main')[0]
  expect(mainOf('/fr/search?q=noyer')).toContain('Meubles')
  expect(mainOf('/fr/search?q=zzzz')).toContain('Aucun résultat')
  expect(mainOf('/fr/carnet?q=retailles')).toContain('Une glaçure sortie du poêle')
  expect(mainOf('/fr/nulle-part')).toContain('Rien sur cette tablette')
  const filed = [...crawled.keys()].filter(isCategory).map(mainOf)
  expect(filed.filter((text) => text.includes('Un an par pouce'))).toHaveLength(1)
  expect(filed.filter((text) => text.includes('Une glaçure sortie du poêle'))).toHaveLength(1)
  expect(crawled.get('/fr').texts('body footer').join()).toMatch(/fictifs.*traduit par un modèle/)
})

test('no English is left in text, attributes, JSON-LD, islands or files', () => {
  expect(faultsBy(englishOn)).toEqual([])
})

test('the same search finds both kinds of English on an English page', async () => {
  const found = englishOn(await site.get('/visit')).map((each) => each.split(' ← ')[0])
  expect(found).toEqual(
    expect.arrayContaining(['Skip to content', 'Tell us your name.', 'on the latch']),
  )
})

test("every link stays in French, but the switcher's", () => {
  expect(faultsBy((reply) => linksIn(reply).filter((link) => !isFrench(link)))).toEqual([])
})

test('every page says that it is French', () => {
  expect(
    faultsBy((reply) =>
      isPage(reply) && reply.document.documentElement.lang !== 'fr' ? ['is not'] : [],
    ),
  ).toEqual([])
})

test.each(pairs)('%s and %s name each other', async (french, english) => {
  const [here, there] = [crawled.get(french), await site.get(english)]
  const alternatesOf = ({html}) =>
    [...html.matchAll(/<link rel="alternate" hreflang="(en|fr)" href="(.+?)"/gi)].map(
      ([, language, href]) => [language, new URL(href).pathname],
    )
  const both = [
    ['en', english],
    ['fr', french],
  ]
  expect([alternatesOf(here), alternatesOf(there)]).toEqual([both, both])
  expect(new Set(here.attributes('a[hreflang=en]', 'href'))).toEqual(new Set([english]))
})

/** As a browser without scripts sends it: with its hidden fields, to its own page. */
function sendForm(path, fields) {
  const hidden = crawled.get(path).document.querySelectorAll('form[method=post] input[type=hidden]')
  const body = new URLSearchParams({
    ...Object.fromEntries([...hidden].map(({name, value}) => [name, value])),
    ...fields,
  })
  return site.get(path, {method: 'POST', body})
}

async function submit(fields) {
  const body = JSON.stringify({language: 'fr', ...fields})
  const {status, html} = await site.get('/functions/v1/submit-form', {method: 'POST', body})
  expect(status, html).toBe(200)
}

function expectFrench(page, text) {
  expect(page.document.documentElement.lang).toBe('fr')
  expect(page.texts('main')[0]).toContain(text)
  expect([...englishOn(page), ...linksIn(page).filter((link) => !isFrench(link))]).toEqual([])
}

async function lastMailTo(address, subject) {
  await worker.run()
  const mail = smtp.to(address).at(-1)
  expect(mail.subject).toBe(subject.replace('{company}', 'Frêne & Grès'))
  expect(englishIn(mail.text, mail.html)).toEqual([])
  return mail
}

test('the French site has its forms', () => {
  const hasForm = ([path]) => crawled.get(path).document.querySelector('form[method=post]')
  expect(pairs.filter(hasForm).map(([path]) => path)).toEqual([
    '/fr/meubles',
    '/fr/sur-mesure',
    '/fr/atelier',
    '/fr/carnet',
    '/fr/visite',
    '/fr/visite/reserver',
    '/fr/sur-mesure/rencontre',
  ])
})

test('a message is corrected, thanked for and acknowledged in French', async () => {
  const fields = {name: 'Camille Roy', email: 'camille@example.com', subject: 'Une table'}
  expectFrench(await sendForm('/fr/visite', fields), fr.fields.noMessage)
  const sent = await sendForm('/fr/visite', {...fields, message: 'Pour six personnes.'})
  expectFrench(sent, 'Merci, nous avons votre message')
  const {text} = await lastMailTo(fields.email, fr.letters.acknowledgementSubject)
  expect(text).toContain('Merci d’avoir écrit à Frêne & Grès.')
})

test.each([
  [
    'its page',
    'luc@example.com',
    async (email) =>
      expectFrench(await sendForm('/fr/carnet', {email}), fr.answers.newsletterTitle),
  ],
  ['the endpoint', 'anne@example.com', (email) => submit({formType: 'newsletter', email})],
])('a sign-up through %s is confirmed and welcomed in French', async (_way, email, signUp) => {
  await signUp(email)
  const link = privateLinkIn(await lastMailTo(email, fr.letters.optInSubject))
  expectFrench(await site.get(link), fr.subscription.confirm)
  const body = new URLSearchParams({intent: 'subscribe'})
  expectFrench(await site.get(link, {method: 'POST', body}), fr.subscription.subscribed)
  const {text} = await lastMailTo(email, fr.letters.welcomeSubject)
  expect(text).toContain(fr.letters.welcomeText)
})

test("a consultation's mails, invite and private page are in French", async () => {
  const email = 'odile@example.com'
  await submit({
    formType: 'consultation',
    name: 'Odile Gagnon',
    email,
    projectType: 'furniture',
    preferredDate: '2027-01-14',
    preferredTime: '2:00 PM',
  })
  const requested = await lastMailTo(email, fr.letters.requestedSubject)
  expect(requested.text).toMatch(/jeudi 14 janvier 2027.*14\s?(h|:00)/)
  expectFrench(await site.get(privateLinkIn(requested)), fr.booking.requested)

  const booking = await site.client.fetch('*[_type == "booking"][0]')
  await site.client.mutate(confirm(booking, undefined, site.clock.time))
  const confirmed = await lastMailTo(email, fr.letters.confirmedSubject)
  const {summary, description} = inviteIn(confirmed).event
  expect(summary).toBe('Rendez-vous avec Frêne & Grès')
  expect(englishIn(description)).toEqual([])
  expectFrench(await site.get(privateLinkIn(confirmed)), 'jeudi 14 janvier 2027')
})
