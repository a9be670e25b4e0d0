import {readdirSync} from 'node:fs'
import {afterAll, beforeAll, expect, onTestFinished, test} from 'vitest'
import {idleRequestsAMonth} from '../bench/support/idle-requests.ts'
import {accountOf} from '../support/fixture.ts'
import {freeDays, submitTo} from '../support/forms.ts'
import {installProduct} from '../support/product.ts'
import {startSmtp} from '../support/smtp.ts'
import {request} from '../support/use-office.ts'

// One embedded store stands in for Sanity, and two processes in hosted mode serve the site from it.
const store = installProduct()
const sites = [installProduct(), installProduct()]
let client, env, smtp

beforeAll(async () => {
  await store.copySeededData().start()
  client = await store.client('editor')
  smtp = await startSmtp()
  env = {
    SANITY_PROJECT_ID: 'local',
    SANITY_API_HOST: `${store.url}/lake`,
    SANITY_TOKEN: client.config().token,
    SMTP_URL: smtp.url,
  }
  await Promise.all(sites.map((site) => site.start(env)))
})
afterAll(() => Promise.all([smtp.stop(), ...[store, ...sites].map((each) => each.remove())]))

const textAt = async ({url}, path) => (await fetch(url + path)).text()

async function bothShow(text) {
  await client.patch('page-about').set({'seo.title': text}).setIfMissing({seo: {}}).commit()
  for (const site of sites) await expect.poll(() => textAt(site, '/about')).toContain(text)
}

test('both show each publish', async () => {
  await bothShow('First publish')
  await bothShow('Second publish')
  for (const site of sites) expect(await textAt(site, '/about')).not.toContain('First publish')
})

test('of many who ask both for one slot at once, one gets it, and one mail', async () => {
  const [preferredDate] = await freeDays(sites[0].url)
  for (const [round, preferredTime] of ['10:00 AM', '11:00 AM', '2:00 PM'].entries()) {
    const emails = Array.from({length: 8}, (_, index) => `visitor${round}${index}@example.com`)
    const replies = await Promise.all(
      emails.map((email, index) =>
        submitTo(sites[index % 2].url, request({email, preferredDate, preferredTime})),
      ),
    )
    const statuses = replies.map(({status}) => status)
    expect(statuses.toSorted((a, b) => a - b)).toEqual([200, ...Array(7).fill(409)])
    await expect.poll(() => smtp.to(emails[statuses.indexOf(200)])).toHaveLength(1)
  }
  expect(await client.fetch('count(*[_type == "booking"])')).toBe(3)
  const unsent = 'count(*[_type == "job" && state == "waiting" && dueAt <= now()])'
  await expect.poll(() => client.fetch(unsent)).toBe(0)
  const told = await client.fetch('*[_type == "lead"].email')
  expect(told.map((email) => smtp.to(email).length)).toEqual([1, 1, 1])
})

test('pictures, social images and PDFs are served, and the token is in nothing that is', async () => {
  const [{url}] = sites
  const home = await textAt(sites[0], '/')
  const [picture, social] = [
    /<img[^>]* src="([^"]+)"/,
    /property="og:image" content="([^"]+)"/,
  ].map((pattern) => pattern.exec(home)[1].replaceAll('&amp;', '&'))
  expect(picture.startsWith(`${store.url}/lake/images/`)).toBe(true)
  const studio = await textAt(sites[0], '/studio')
  const scripts = [...(home + studio).matchAll(/<script[^>]* src="([^"]+)"/g)].map(([, src]) => src)
  const paths = [
    '/',
    '/studio',
    '/_view/blog',
    '/privacy.pdf',
    '/sitemap.xml',
    '/functions/v1/slots',
  ]
  for (const path of [picture, social, ...scripts, ...paths]) {
    const response = await fetch(new URL(path, url))
    const sent = [...response.headers].join() + (await response.text())
    expect([path, response.status, sent.includes(env.SANITY_TOKEN)]).toEqual([path, 200, false])
  }
  expect((await fetch(`${url}/lake/v1/ping`)).status).toBe(404)
})

test("commands use the hosted dataset, and the store's own say that they cannot", async () => {
  const [site] = sites
  expect(await site.run(['seed'], {env})).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Kept/),
  })
  expect(await site.run(['user', 'list'], {env})).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('is for the embedded store'),
  })
  expect(
    await site.run(['start'], {env: {...env, PORT: '0', SANITY_TOKEN: 'revoked'}}),
  ).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('SANITY_TOKEN may not read'),
  })
})

test('both outlive the store, follow it again when it is back, and have written no file', async () => {
  await bothShow('Before the outage')
  await store.stop('SIGKILL')
  for (const site of sites) {
    expect(await textAt(site, '/about')).toContain('Before the outage')
    expect((await fetch(`${site.url}/services/seo`)).status).toBe(503)
  }
  await store.start()
  await bothShow('After the outage')
  for (const site of sites) expect([await site.stop(), readdirSync(site.folder)]).toEqual([0, []])
})

test('left idle, a process asks for under 15,000 requests a month', async () => {
  const idle = installProduct().copySeededData()
  onTestFinished(() => idle.remove())
  expect(await idleRequestsAMonth(idle, accountOf('editor').token, 6)).toBeLessThan(15_000)
})
