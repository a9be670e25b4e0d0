import {beforeAll, expect, test} from 'vitest'
import {ar} from '../../../schemas/languages/catalogues/ar.ts'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import {PHONE, visit} from '../../support/browser.ts'
import {checkPage} from '../../support/check-page.ts'
import {fillIn, freeDays, toastOn} from '../../support/forms.ts'
import {sections} from '../../support/model.ts'
import {hero, pageAt} from '../../support/site.ts'
import {useProduct} from '../../support/use-product.ts'

const {product, visitor} = useProduct()
let client

const inArabic = (path, content) => ({...pageAt(path, content), language: 'ar'})

beforeAll(async () => {
  client = await product.client()
  const _ref = await client.fetch('*[_type == "sanity.imageAsset" && extension != "svg"][0]._id')
  const image = {_type: 'image', asset: {_ref}, alt: 'صورة'}
  const examples = sections.map(({type, example}) => ({
    ...example,
    _type: type.name,
    image,
    images: [image],
  }))
  const listed = await client.fetch(
    '*[_type in ["post", "caseStudy", "teamMember", "testimonial"]]',
  )
  const copies = [...Map.groupBy(listed, ({_type}) => _type).values()]
    .flatMap((all) => all.slice(0, 2))
    .map((each) => ({...each, _id: `${each._id}--ar`, language: 'ar'}))
  const form = examples.find(({_type}) => _type === 'consultationForm')
  const pages = [
    inArabic('/every', [hero('الكل', {layout: 'full', image}), ...examples]),
    inArabic('/book', [form]),
  ]
  await [...copies, ...pages]
    .reduce((all, each) => all.createOrReplace(each), client.transaction())
    .patch(SINGLETON_IDS.siteSettings, {set: {languages: {codes: ['en', 'ar']}}})
    .commit()
})

/** The boxes that do not stand at the mirror image of their place when the page is turned round. */
function unmirrored() {
  // Both ways with the same type, and with no part kept to its own language's direction.
  Object.assign(document.documentElement.style, {scrollbarWidth: 'none'})
  for (const name of ['--tracking', '--label-tracking'])
    document.documentElement.style.setProperty(name, '0')
  for (const each of document.querySelectorAll('[dir=auto]')) each.removeAttribute('dir')
  const boxes = [...document.querySelectorAll('#root *')].filter(
    (each) =>
      each.checkVisibility() &&
      !getComputedStyle(each).display.startsWith('inline') &&
      !each.closest('svg *, .sr-only, p *, a:not([class]) *, h1 *, h2 *, h3 *'),
  )
  const fromRight = boxes.map((each) => innerWidth - each.getBoundingClientRect().right)
  document.dir = 'ltr'
  const moved = boxes.filter(
    (each, at) => Math.abs(each.getBoundingClientRect().left - fromRight[at]) > 3,
  )
  document.dir = 'rtl'
  return {looked: boxes.length > 500, moved: moved.map(({outerHTML}) => outerHTML.slice(0, 120))}
}

test('in Arabic every section is sound, and the mirror image of itself', async () => {
  const person = await visitor()
  await checkPage(person, `${product.url}/ar/every`, Infinity)
  for (const width of [390, 1280]) {
    await person.page.setViewportSize({width, height: 800})
    expect(await person.page.evaluate(unmirrored)).toEqual({looked: true, moved: []})
  }
})

test('a booking on a phone is in Arabic from its errors to its toast, and the lead remembers', async () => {
  const {page} = await visitor({...PHONE, timezoneId: 'Asia/Dubai'})
  await visit(page, `${product.url}/ar/book`)
  await page.locator('form [type=submit]').click()
  await page.getByText(ar.fields.noName).waitFor()

  const [day] = await freeDays(product.url)
  await fillIn(page, {
    [ar.fields.date]: day,
    [ar.fields.fullName]: 'نور',
    [ar.fields.emailAddress]: 'noor@example.com',
  })
  await page.getByLabel(ar.fields.projectType).selectOption({index: 1})
  await page.locator('label:has([name=preferredTime])').first().click()
  // The week starts on Saturday.
  const column = await page
    .locator(`[value="${day.slice(0, 8)}01"]`)
    .evaluate((input) => input.parentElement.style.gridColumn)
  expect(Number(column)).toBe(((new Date(`${day.slice(0, 8)}01`).getUTCDay() + 1) % 7) + 1)
  expect(await page.locator('fieldset fieldset').allInnerTexts()).not.toContainEqual(
    expect.stringMatching(/[a-z]/i),
  )

  await page.locator('form [type=submit]').click()
  await toastOn(page).getByText(ar.answers.consultationTitle).waitFor()
  await toastOn(page).getByLabel(ar.common.dismiss).click()
  expect(await client.fetch('*[_type == "lead"].language')).toEqual(['ar'])
})
