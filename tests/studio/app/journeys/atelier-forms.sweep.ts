import {readFileSync} from 'node:fs'
import {join} from 'node:path'
import {parse} from 'csv-parse/sync'
import {afterAll, beforeAll, describe, expect, test} from 'vitest'
import {accessibilityFaults, PHONE, visit} from '../../../support/browser.ts'
import {PASSWORD} from '../../../support/fixture.ts'
import {installProduct} from '../../../support/product.ts'
import {illustrate} from '../../../support/screenshots.ts'
import {inviteIn, privateLinkIn, startSmtp} from '../../../support/smtp.ts'
import {
  button,
  closeDialog,
  goTo,
  inputAt,
  openDocument,
  pictureFile,
  publish,
  signIn,
} from '../../../support/studio.ts'
import {useBrowser} from '../../../support/use-browser.ts'

const FILES = join(import.meta.dirname, '../../../../seed/starters/atelier/files')
const pdf = (name, text) => ({
  name,
  mimeType: 'application/pdf',
  buffer: Buffer.from(`%PDF-1.4\n${text}`),
})
const [CV, SPRING] = [pdf('Résumé 履歴書.pdf', 'Pots'), pdf('spring.pdf', 'New prices')]
const OFFICE = 'bonjour@example.com'
const SITES = {
  en: {
    commission: '/commissions',
    application: '/workshop',
    catalogue: '/furniture',
    tour: '/visit/tour',
    design: '/commissions/design-visit',
    file: SPRING.buffer,
    subjects: [
      'We have your commission enquiry',
      'We have your application',
      'Your catalogue from Frêne & Grès',
      'Confirmed: Tour of the workshop',
      'Awaiting confirmation: Design visit',
    ],
  },
  fr: {
    commission: '/fr/sur-mesure',
    application: '/fr/atelier',
    catalogue: '/fr/meubles',
    tour: '/fr/visite/reserver',
    design: '/fr/sur-mesure/rencontre',
    file: readFileSync(join(FILES, 'catalogue-fr.pdf')),
    subjects: [
      'Nous avons reçu votre demande sur mesure',
      'Nous avons reçu votre candidature',
      'Votre catalogue de Frêne & Grès',
      expect.stringContaining('Visite de l’atelier'),
      expect.stringContaining('Rencontre de conception'),
    ],
  },
}

const smtp = await startSmtp()
const product = installProduct()
const visitor = useBrowser()
let client, studio
beforeAll(async () => {
  await product.run(['seed', '--starter', 'atelier'])
  await product.start({SMTP_URL: smtp.url})
  client = await product.client()
  ;({page: studio} = await visitor({stays: true, viewport: {width: 1440, height: 1000}}))
  await signIn(studio, product.url, await product.addUser('Eve', 'editor', PASSWORD))
})
afterAll(async () => {
  await product.remove()
  await smtp.stop()
})

async function bytesFrom(page, link) {
  const download = page.waitForEvent('download')
  await link.click()
  return readFileSync(await (await download).path())
}

async function openField(label) {
  await studio.getByTestId('field-fields').getByRole('button', {name: label}).click()
  return studio.getByRole('dialog')
}

test('an editor changes each form and each kind of visit', async () => {
  await openDocument(studio, 'form', 'form-commission')
  await studio.getByText('It is on one page').waitFor()
  await illustrate(studio, 'form')
  await button(studio, 'Change who is told').click()
  await studio.getByLabel('What shall we make? → Tableware').fill('kiln@example.com')
  await button(studio, 'Save').click()
  await studio.getByText(/or others for certain answers/).waitFor()
  await (await openField('For how many at table?')).getByLabel('Label').fill('How many guests?')
  await closeDialog(studio)
  await publish(studio, client, 'form-commission')

  await openDocument(studio, 'form', 'form-application')
  await (await openField('Your résumé')).getByLabel('Label').fill('Your CV')
  await closeDialog(studio)
  await publish(studio, client, 'form-application')

  await openDocument(studio, 'form', 'form-catalogue')
  await studio.getByRole('tab', {name: 'Once it is sent'}).click()
  const seeded = await bytesFrom(studio, studio.getByRole('link', {name: 'catalogue.pdf'}))
  expect(seeded.equals(readFileSync(join(FILES, 'catalogue.pdf')))).toBe(true)
  const chooser = studio.waitForEvent('filechooser')
  await button(studio, 'Replace the file').click()
  await (await chooser).setFiles(SPRING)
  await studio.getByRole('link', {name: SPRING.name}).waitFor()

  await openDocument(studio, 'appointment', 'appointment-tour')
  await studio.getByRole('tab', {name: 'Times and hosts'}).click()
  await inputAt(studio, 'minutes').fill('40')
  await publish(studio, client, 'appointment-tour')

  await openDocument(studio, 'appointment', 'appointment-design-visit')
  await studio.getByRole('tab', {name: 'Name and questions'}).click()
  await inputAt(studio, 'place').fill('The loft')
  await publish(studio, client, 'appointment-design-visit')
})

describe.for([
  ['en', true],
  ['en', false],
  ['fr', true],
  ['fr', false],
])('on a phone, in %s, with JavaScript: %s', ([language, hasScript]) => {
  const site = SITES[language]
  const tag = `${language}-${hasScript}`
  const you = {name: `Zoë ${tag}`, email: `zoe-${tag}@example.com`}
  const mailWith = async (count) => {
    await expect.poll(() => smtp.to(you.email)).toHaveLength(count)
    return smtp.to(you.email).at(-1)
  }

  async function open(path) {
    const {page, scriptErrors} = await visitor({...PHONE, javaScriptEnabled: hasScript})
    await (hasScript ? visit(page, product.url + path) : page.goto(product.url + path))
    const form = page.locator('main form[method=post]').first()
    const field = (name) => form.locator(`[name=${name}]`)
    const press = () => form.locator('[type=submit]:visible').tap()
    return {
      page,
      scriptErrors,
      form,
      field,
      press,
      tick: (name, value) => form.locator(`[name=${name}][value="${value}"]`).check(),
      fill: async (answers) => {
        for (const [name, value] of Object.entries(answers)) await field(name).fill(value)
      },
      send: async () => {
        // axe is a script too.
        expect(hasScript ? await accessibilityFaults(page) : []).toEqual([])
        await press()
        await form.locator('[id$=-outcome] strong').waitFor()
      },
    }
  }

  async function chooseTime({fill, tick}, kind) {
    const slots = await fetch(`${product.url}/functions/v1/slots?appointment=${kind}`)
    const [day, times] = Object.entries((await slots.json()).days)
      .slice(3)
      .find(([, all]) => all[0].state === 'free')
    await fill({preferredDate: day})
    await tick('preferredTime', times[0].time)
    return times[0].startsAt
  }

  test('a commission goes to the recipients of its answer', async () => {
    const {tick, fill, press, send} = await open(site.commission)
    await tick('kind', 'furniture')
    await tick('woods', 'oak')
    await tick('kind', 'tableware')
    await fill({places: '12', idea: 'Plates for a wedding'})
    if (hasScript) await press()
    await tick('spend', 'not-sure')
    if (hasScript) await press()
    await fill(you)
    await send()
    await mailWith(1)

    const toKiln = () => smtp.to('kiln@example.com').find(({text}) => text.includes(you.email))
    await expect.poll(toKiln).toBeDefined()
    expect(toKiln().text).toMatch(language === 'en' ? /^How many guests\? 12$/m : /convives.*12/)
    expect(toKiln().text).not.toMatch(/Oak|chêne/)
    expect(smtp.to(OFFICE).filter(({text}) => text.includes(you.email))).toEqual([])
  })

  test('an application keeps its answers when a file is refused', async () => {
    const {form, field, tick, fill, press, send, scriptErrors} = await open(site.application)
    const photo = await pictureFile(40, 40)
    await fill({...you, years: '0', pots: 'A jug'})
    await tick('keep', 'yes')
    await field('cv').setInputFiles({...CV, buffer: photo.buffer})
    await press()
    await form.locator('[name=cv][aria-invalid=true]').waitFor()
    expect(await field('pots').inputValue()).toBe('A jug')
    expect(scriptErrors.splice(0).join()).toMatch(hasScript ? /^The form was not stored/ : /^$/)

    await field('cv').setInputFiles(CV)
    await field('photos').setInputFiles([photo, {...photo, name: 'bowl.jpg'}])
    if (hasScript) await form.getByRole('alert').waitFor({state: 'detached'})
    await send()
    await mailWith(2)
  })

  test('the catalogue comes on the page and by mail', async () => {
    const {page, form, fill, send} = await open(site.catalogue)
    await fill({email: you.email})
    await send()

    expect((await bytesFrom(page, form.getByRole('link', {name: /\.pdf/}))).equals(site.file)).toBe(
      true,
    )
    const mailed = await fetch(privateLinkIn(await mailWith(3)))
    expect(Buffer.from(await mailed.arrayBuffer()).equals(site.file)).toBe(true)
  })

  test('a tour is confirmed at once, and a design visit awaits staff', async () => {
    const tour = await open(site.tour)
    const startsAt = await chooseTime(tour, 'appointment-tour')
    await tour.fill({...you, people: '2'})
    await tour.send()
    const {start, end} = inviteIn(await mailWith(4))
    expect([Date.parse(start), Date.parse(end) - Date.parse(start)]).toEqual([
      Date.parse(startsAt),
      40 * 60_000,
    ])

    const design = await open(site.design)
    await chooseTime(design, 'appointment-design-visit')
    await design.tick('piece', 'furniture')
    await design.fill({...you, room: '4 by 5'})
    await design.send()
    expect(inviteIn(await mailWith(5))).toBeUndefined()
    expect(smtp.subjectsTo(you.email)).toEqual(site.subjects)
  })
})

test('an optional file that is refused can be taken back', async () => {
  const {page} = await visitor(PHONE)
  await visit(page, `${product.url}/workshop`)
  await page.getByLabel('Pictures of your work', {exact: true}).setInputFiles(CV)
  await button(page, 'Send the application').tap()
  const fault = page.locator('[id$=photos-error]')
  await fault.waitFor()
  await button(page, 'Clear (Pictures of your work)').tap()
  await fault.waitFor({state: 'detached'})
  expect(await page.locator('[name=photos]:focus').inputValue()).toBe('')
})

test('the Inbox lists each form’s enquiries, with their answers and files', async () => {
  await goTo(studio, '/inbox')
  const enquiry = studio.getByRole('region', {name: 'Enquiry'})
  async function read(form, answer, who = 'Zoë en-false') {
    await studio.getByLabel('Form', {exact: true}).selectOption({label: form})
    await expect.poll(() => studio.getByRole('link', {name: form}).count()).toBe(4)
    await studio.getByRole('link', {name: form}).filter({hasText: who}).click()
    await enquiry.getByText(answer).first().waitFor()
  }
  await studio.getByRole('button', {name: /^All/}).click()

  await read('Commission enquiry', 'How many guests?')
  await read('Catalogue', 'Your email', 'zoe-en-false')
  await read('Tour of the workshop', 'How many are you?')
  await read('Design visit', '4 by 5')
  expect(await studio.getByLabel('Subject of the reply').inputValue()).toBe('Re: Design visit')
  await button(studio, 'Confirm').click()
  await button(studio, 'Send invite').click()
  await expect
    .poll(() => inviteIn(smtp.to('zoe-en-false@example.com').at(-1))?.event.location)
    .toBe('The loft')

  await read('Apprentice application', 'Your CV')
  expect(
    (await bytesFrom(studio, studio.getByRole('link', {name: CV.name}))).equals(CV.buffer),
  ).toBe(true)
  const rows = parse(await bytesFrom(studio, button(studio, 'Export CSV')), {
    bom: true,
    columns: true,
  })
  expect(rows.map((row) => row['Your CV'] || row['Votre CV'])).toEqual(Array(4).fill(CV.name))
})
