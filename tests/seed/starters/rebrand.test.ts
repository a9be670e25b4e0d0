import {hash} from 'node:crypto'
import {globSync, readFileSync} from 'node:fs'
import sharp from 'sharp'
import {extractText, getMeta} from 'unpdf'
import {beforeEach, expect, test} from 'vitest'
import {audit, readContent} from '../../../schemas/audit/audit.ts'
import {confirm} from '../../../schemas/inbox/booking-changes.ts'
import {settings as sample} from '../../../seed/starters/agency/settings.ts'
import {sampleSite} from '../../../seed/starters/agency/sample-site.ts'
import {markdownPathOf} from '../../../schemas/rules/addresses.ts'
import {SAMPLE_PICTURES} from '../../../schemas/rules/sample-pictures.ts'
import {loadView} from '../../../web/server/content/view/load-view.ts'
import {SITE_FILES} from '../../../web/server/files/site-files.ts'
import {socialCardOf} from '../../../web/server/content/view/social-card.ts'
import {model, pathOf} from '../../support/model.ts'
import {SITE_URL} from '../../support/site.ts'
import {inviteIn, privateLinkIn} from '../../support/smtp.ts'
import {message, request, useOffice} from '../../support/use-office.ts'

const office = useOffice({seeded: true})
const NAME = 'Ember Works'
const SAMPLE = /fernlight|hello@example|555.?0142|Foundry|Portland|\b04101\b|43\.6591|#13714b/gi
const paths = sampleSite.flatMap((each) => pathOf(each) ?? [])
let sampleLogo, sampleLogoId

function expectRebranded(text, where) {
  expect(text.match(SAMPLE), where).toBeNull()
  expect(text, where).not.toContain(sampleLogo)
}

// Only what an editor can do in Site settings: a new picture keeps the old one's other fields.
beforeEach(async () => {
  const {client} = office
  sampleLogoId = (await client.getDocument(sample._id)).logo.asset._ref
  sampleLogo = sampleLogoId.split('-')[1]
  const square = sharp({create: {width: 64, height: 64, channels: 3, background: '#c81e1e'}})
  const {_id: _ref} = await client.assets.upload('image', await square.png().toBuffer())
  await client
    .patch(sample._id)
    .set({
      company: NAME,
      email: 'post@ember.example',
      phone: '+1 (303) 555-0177',
      address: {street: '9 Kiln Road', city: 'Denver', region: 'CO', postalCode: '80202'},
      mapPosition: {lat: 39.75, lng: -105},
      brandColor: '#c81e1e',
      'logo.asset._ref': _ref,
      favicon: {_type: 'image', asset: {_type: 'reference', _ref}},
    })
    .commit()
})

test('no page, Markdown form, feed, PDF or social card keeps the sample brand', async () => {
  let pdfs = 0
  for (const path of paths) {
    const page = await office.get(path)
    const markdown = await office.get(markdownPathOf(path))
    expect([page.status, markdown.status], path).toEqual([200, 200])
    expect(page.html).toContain(NAME)
    expectRebranded(page.html + markdown.html, path)

    const {subject, settings} = await loadView(path, office.content)
    const card = socialCardOf(subject, settings, SITE_URL)
    expect(card).toMatchObject({company: NAME, logo: {alt: ''}})
    expectRebranded(JSON.stringify(card), `the card of ${path}`)

    if (!page.html.includes(`${path}.pdf`)) continue
    const bytes = await (await office.app.request(`${path}.pdf`)).bytes()
    const pdf = JSON.stringify([await extractText(bytes.slice()), await getMeta(bytes)])
    expect(pdf).toContain(NAME)
    expectRebranded(pdf, `${path}.pdf`)
    pdfs++
  }
  expect(pdfs).toBeGreaterThan(0)
  for (const path of [...Object.keys(SITE_FILES), '/no-such-page']) {
    expectRebranded((await office.get(path)).html, path)
  }
})

test('the audit names each place where a picture or a map of the sample is left', async () => {
  async function left() {
    const setup = {siteUrl: SITE_URL, sendsMail: true, seesInbox: true}
    const {topics} = audit(await readContent(office.client, model), setup, new Date(), model)
    return topics.find(({topic}) => topic === 'brand').findings.map(({place}) => place)
  }
  const places = await left()
  expect(places[0]).toMatchObject({id: 'page-home', path: 'sections[_key=="s0"].image'})
  const pictured = sampleSite.filter(
    (each) => each !== sample && JSON.stringify(each).includes('picture:'),
  )
  expect(new Set(places.map(({id}) => id))).toEqual(new Set(pictured.map(({_id}) => _id)))

  const change = (fields) => office.client.patch(sample._id).set(fields).commit()
  await change({'logo.asset._ref': sampleLogoId, mapPosition: sample.mapPosition})
  const inSettings = (await left()).filter(({id}) => id === sample._id)
  expect(inSettings.map(({path}) => path)).toEqual(['logo', 'mapPosition'])
  await change({company: sample.company})
  expect(await left()).toEqual([])
})

test('and knows every picture that a starter has', () => {
  const files = globSync('seed/starters/*/pictures/*.{webp,svg,png,jpg}')
  const startOf = (file) => hash('sha1', readFileSync(file)).slice(0, 8)
  expect(files.length).toBeGreaterThan(90)
  expect(files.map(startOf).filter((start) => !SAMPLE_PICTURES.has(start))).toEqual([])
})

test('a social image is drawn in the new colour, with its picture clear of the edge', async () => {
  const image = sharp(await (await office.app.request('/_social/services/seo.png')).bytes())
  const edge = await image.extract({left: 1180, top: 0, width: 20, height: 630}).png().toBuffer()
  const [red, green] = (await sharp(edge).stats()).channels
  expect(red.min).toBeGreaterThan(green.max)
})

test('no mail, invite or private page keeps the sample brand', async () => {
  await office.submit(request())
  await office.sendMail()
  await office.change(({booking, now}) => confirm(booking, 'https://meet.example.com/a', now))
  await office.sendMail()
  await office.submit(message())
  await office.submit({formType: 'newsletter', email: 'reader@example.com'})
  await office.sendMail()

  expect(office.smtp.to('post@ember.example')).not.toEqual([])
  expect(office.smtp.received.filter(inviteIn)).not.toEqual([])
  for (const mail of office.smtp.received) {
    const {subject, text, html, headerLines, recipients} = mail
    expect(text).toContain(NAME)
    expectRebranded(
      JSON.stringify([text, html, headerLines, recipients, inviteIn(mail)?.raw]),
      subject,
    )
    if (text.includes('/my/'))
      expectRebranded((await office.get(privateLinkIn(mail))).html, subject)
  }
})
