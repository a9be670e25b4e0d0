// `npm run thumbnails`: photographs each section's example on the sample site, for the insert menu.
import {mkdirSync, readdirSync, readFileSync, rmSync} from 'node:fs'
import {join} from 'node:path'
import sharp from 'sharp'
import {SINGLETON_IDS} from '../../schemas/rules/ids.ts'
import {launchBrowser, newPerson, visit} from '../support/browser.ts'
import {sections} from '../support/model.ts'
import {installProduct} from '../support/product.ts'
import {provideBrowser} from '../support/provide-browser.ts'

const FOLDER = join(import.meta.dirname, '../../studio/app/thumbnails')
const PICTURES = join(import.meta.dirname, '../../seed/starters/atelier/pictures')
const PHOTOGRAPHS = [
  'bottles',
  'bowls',
  'bench',
  'workbench',
  'glaze-tiles',
  'hero-workshop',
  'hero-table',
]
const SCREEN = {width: 1080, height: 720}
const THUMBNAIL = {width: 420, height: 280}

// Thumbnails outlive a rebrand, so they name nobody, and are in the quietest preset.
const ANY_COMPANY = {
  preset: 'neutral',
  company: 'Your company',
  email: 'you@example.com',
  phone: '555-0100',
  address: {street: '1 Your Street', city: 'Your town'},
}

// The section alone, in the middle of the screen if it is short, and from its top if it is tall.
const STAGE = `
  #root > :not(main), header:not(main *), footer:not(main *) {display: none !important}
  main > section {box-sizing: border-box; min-height: 100vh; display: grid; align-content: center;
    padding-block: 2.5rem !important}`

const holdsPictures = ({type, of}) => type === 'image' || of?.[0]?.type === 'image'

async function uploadPhotographs(client) {
  const photographs = []
  for (const name of PHOTOGRAPHS) {
    const {_id: _ref} = await client.assets.upload(
      'image',
      readFileSync(join(PICTURES, `${name}.webp`)),
    )
    photographs.push({_type: 'image', _key: name, asset: {_ref}, decorative: true})
  }
  return photographs
}

/** The sample's own pictures are in its brand, so what sections list gets photographs. */
async function replacePictures(client, photographs) {
  const listed = await client.fetch('*[_type in ["post", "caseStudy"]]{_id, _type}')
  const transaction = client.transaction()
  for (const [index, {_id, _type}] of listed.entries()) {
    const field = _type === 'post' ? 'mainImage' : 'image'
    transaction.patch(_id, {set: {[field]: photographs[index % photographs.length]}})
  }
  await transaction.commit()
}

/** An example cannot hold a picture. */
function withPictures({name, fields, initialValue}, photographs, turn) {
  const one = photographs[turn % photographs.length]
  const pictures = fields
    .filter(holdsPictures)
    .map(({name: field, of}) => [field, of ? photographs.slice(0, 6) : one])
  const poster = initialValue.video && {video: {...initialValue.video, poster: one}}
  return {...Object.fromEntries(pictures), ...initialValue, ...poster, _type: name, _key: 'example'}
}

async function photograph(page, url) {
  await visit(page, url)
  await page.locator('main > section').first().waitFor()
  await page.addStyleTag({content: STAGE})
  await page.evaluate(async () => {
    for (const image of document.images) image.loading = 'eager'
    await Promise.all([document.fonts.ready, ...[...document.images].map((each) => each.decode())])
  })
  await page.waitForLoadState('networkidle')
  return page.screenshot({animations: 'disabled'})
}

provideBrowser()
const product = installProduct({GA_MEASUREMENT_ID: 'G-THUMBNAILS'})
const browser = await launchBrowser()
try {
  await product.start()
  const client = await product.client()
  await client.patch(SINGLETON_IDS.siteSettings).set(ANY_COMPANY).commit()
  const photographs = await uploadPhotographs(client)
  await replacePictures(client, photographs)
  const {page} = await newPerson(browser, {viewport: SCREEN, bypassCSP: true})
  mkdirSync(FOLDER, {recursive: true})
  for (const [turn, {type}] of sections.entries()) {
    const path = `/example-${type.name.toLowerCase()}`
    await client.create({
      _type: 'page',
      title: type.title,
      kind: 'general',
      slug: {current: path},
      sections: [withPictures(type, photographs, turn)],
    })
    const {size} = await sharp(await photograph(page, product.url + path))
      .resize(THUMBNAIL)
      .webp({quality: 75, effort: 6})
      .toFile(join(FOLDER, `${type.name}.webp`))
    console.log(`${type.name}.webp  ${size} bytes`)
  }
  for (const file of readdirSync(FOLDER)) {
    if (!sections.some(({type}) => file === `${type.name}.webp`)) rmSync(join(FOLDER, file))
  }
} finally {
  await Promise.all([browser.close(), product.remove()])
}
