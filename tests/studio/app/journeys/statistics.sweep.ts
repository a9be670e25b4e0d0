import {readFile} from 'node:fs/promises'
import {expect, onTestFinished, test} from 'vitest'
import {addDays, dayIn} from '../../../../schemas/rules/dates.ts'
import {DAY_TYPE, dayIdOf, storedDay} from '../../../../schemas/statistics/days.ts'
import {addTo, Tally} from '../../../../schemas/statistics/tally.ts'
import {
  accessibilityFaults,
  launchBrowser,
  newPerson,
  NO_GPU,
  PHONE,
  USER_AGENT,
} from '../../../support/browser.ts'
import {fillIn} from '../../../support/forms.ts'
import {illustrate} from '../../../support/screenshots.ts'
import {button, publish} from '../../../support/studio.ts'
import {useProduct} from '../../../support/use-product.ts'

const {product, visitor, staff} = useProduct()
const PERSON = {userAgent: USER_AGENT}

const stats = async (...args) =>
  JSON.parse((await product.run(['stats', '--json', ...args])).stdout)
const brief = (rows, ...measures) =>
  rows.map((row) => [row.name, ...measures.map((each) => row[each])].join(' '))

/** Does something that shows a page, and waits until the site has heard of it. */
async function viewing(page, act) {
  const told = page
    .context()
    .waitForEvent('response', (reply) => reply.url().includes('/count-view'))
  await act()
  await told
}

test('a visit is counted as it goes, with nothing left in the browser, and outlives a restart', async () => {
  const browser = await launchBrowser(NO_GPU, ['--disable-back-forward-cache'])
  onTestFinished(() => browser.close())
  const {page, context} = await newPerson(browser, PERSON)
  const landing = `${product.url}/services/seo?utm_campaign=Spring&email=me@example.com`
  await viewing(page, () => page.goto(landing, {referer: 'http://search.example/?q=private'}))
  await viewing(page, () => page.reload())
  const link = (name) => page.getByRole('contentinfo').getByRole('link', {name, exact: true})
  await link('Blog').hover()
  await viewing(page, () => link('Contact').click())
  await viewing(page, () => page.goBack({waitUntil: 'commit'}))
  await viewing(page, () => page.goForward({waitUntil: 'commit'}))

  const other = await visitor({...PERSON, ...PHONE})
  await viewing(other.page, () => other.page.goto(`${product.url}/about?utm_source=letter`))
  await viewing(other.page, () =>
    other.page.getByRole('contentinfo').getByRole('link', {name: 'Contact', exact: true}).tap(),
  )
  await fillIn(other.page, {
    Name: 'Jo',
    Email: 'jo@example.com',
    Subject: 'Hello',
    Message: 'A new site, please.',
  })
  const sent = other.page.waitForResponse('**/submit-form')
  await other.page.getByRole('button', {name: /^Send/}).tap()
  await sent
  await viewing(other.page, () => other.page.goto(`${product.url}/about-us.html`))
  await other.page.close()
  expect(await context.storageState({indexedDB: true})).toEqual({cookies: [], origins: []})

  const ed = await staff('editor', PERSON)
  await viewing(ed.page, () => ed.page.goto(product.url))
  const unwilling = await visitor({...PERSON, extraHTTPHeaders: {'sec-gpc': '1'}})
  await viewing(unwilling.page, () => unwilling.page.goto(product.url))

  await product.stop()
  const counted = await stats()
  await product.start()
  expect(await stats()).toEqual(counted)
  expect(counted.totals).toEqual({views: 7, visits: 3, leads: 1, bookings: 0})
  expect(brief(counted.pages, 'views', 'visits', 'leads')).toEqual([
    '/contact 3 0 1',
    '/services/seo 3 1 0',
    '/about 1 1 0',
    '(other) 0 1 0',
  ])
  expect(brief(counted.sources, 'views', 'leads')).toEqual([
    'search.example 5 0',
    'letter 2 1',
    '(direct) 0 0',
  ])
  expect(brief(counted.devices, 'visits')).toEqual(['Desktop 1', 'Phone 2'])
  expect(brief(counted.campaigns, 'visits')).toEqual(['spring 1'])
  expect((await product.run(['stats', '--days', '1'])).stdout).toMatch(/7 +Views +Up from 0/)
  expect(await product.run(['stats', '--from', '2099-01-01'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('ends before'),
  })
})

/** Sample figures for the sixty days before today. */
function earlierDays() {
  const today = dayIn(new Date(), 'America/New_York')
  return Array.from({length: 60}, (_, back) => {
    const tally = new Tally()
    const places = [
      ['/', '(direct)', 'Phone'],
      ['/services/seo', 'search.example', 'Desktop'],
      ['/blog', 'letter', 'Tablet'],
    ]
    for (const [rank, [path, source, device]] of places.entries()) {
      const visits = Math.round((40 - back / 4 + 9 * Math.sin(back * 0.9)) / (rank + 1))
      const counts = {
        visits,
        views: visits * 3,
        leads: Number((back + rank) % (rank + 2) === 0),
        bookings: Number(back % 6 === 0 && !rank),
      }
      addTo(tally.totals, counts)
      for (const [by, name] of Object.entries({
        pages: path,
        landingPages: path,
        sources: source,
        devices: device,
      }))
        tally.add(by, name, counts)
    }
    const day = addDays(today, -1 - back)
    return {create: {_id: dayIdOf(day), _type: DAY_TYPE, ...storedDay(day, tally)}}
  })
}

test('an editor reads the figures, exports them, and mends an address that gave 404', async () => {
  const client = await product.client()
  await client.mutate(earlierDays())
  const {page} = await staff('editor')
  await page.goto(`${product.url}/studio/statistics`)
  const region = (name) => page.getByRole('region', {name, exact: true})
  await region('Pages that bring leads').getByRole('rowheader', {name: '/about'}).waitFor()
  await illustrate(page, 'statistics')
  expect(await accessibilityFaults(page, {include: '[data-ui=Container]'})).toEqual([])
  await page.getByRole('button', {name: /^Leads/}).click()
  await region('Leads by day').waitFor()

  await page.getByLabel('Period').selectOption('Other days…')
  await page.getByLabel('First day').fill('2099-01-01')
  await page.getByText('The period ends before it starts.').waitFor()
  await page.getByLabel('Period').selectOption('Today')
  const saving = page.waitForEvent('download')
  await button(page, 'Export CSV').click()
  expect(await readFile(await (await saving).path(), 'utf8')).toContain(
    '"Forms","Contact",,,"1","0"',
  )

  await page.getByRole('link', {name: 'Redirect /about-us.html'}).click()
  await page.getByTestId('field-to').getByRole('combobox').fill('About')
  await page.getByRole('option').filter({hasText: '/about'}).first().click()
  const drafted = () =>
    client.fetch(
      '*[from == "/about-us.html" && defined(to.page._ref)][0]._id',
      {},
      {perspective: 'raw'},
    )
  await expect.poll(drafted).toBeTruthy()
  await publish(page, client, (await drafted()).replace('drafts.', ''))
  expect(await product.answerTo('/about-us.html')).toBe('/about')
  await page.getByRole('link', {name: 'Statistics'}).click()
  await region('Not found').getByText('Redirected').waitFor()

  await page.setViewportSize(PHONE.viewport)
  const widths = await page
    .locator('section table')
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().right))
  expect(Math.max(...widths)).toBeLessThan(PHONE.viewport.width)
})
