import {launchBrowser, newPerson, visit} from '../support/browser.ts'
import {provideBrowser} from '../support/provide-browser.ts'
import {SEEDED_POST, startSite} from './support/site.ts'

const PATHS = ['/', '/services/seo', '/blog', `/blog/${SEEDED_POST.slug.current}`, '/consultation']

const scriptsOnPage = () =>
  performance
    .getEntriesByType('resource')
    .filter(({name}) => name.endsWith('.js'))
    .map((entry) => entry.toJSON())

export default async function ({report, cleanUp}) {
  const {url} = (await startSite(cleanUp)).product
  provideBrowser()
  const browser = await launchBrowser()
  cleanUp(() => browser.close())

  let blocking = 0
  for (const path of PATHS) {
    const {context, page} = await newPerson(browser)
    await visit(page, url + path)
    await page.waitForLoadState('networkidle')
    const scripts = await page.evaluate(scriptsOnPage)
    const bytes = scripts.reduce((sum, {encodedBodySize}) => sum + encodedBodySize, 0)
    report(`${path}, brotli`, bytes / 1000, 'KB', {atMost: 115})
    blocking += scripts.filter((each) => each.renderBlockingStatus === 'blocking').length
    await context.close()
  }
  report('Scripts that block the first paint', blocking, '', {atMost: 0})

  const {page} = await newPerson(browser)
  await visit(page, url)
  const link = page.getByRole('link', {name: 'Explore Services'})
  await Promise.all([page.waitForResponse('**/_view/services'), link.hover()])
  let requests = 0
  page.on('request', (request) => (requests += Number(request.url().endsWith('/services'))))
  await link.click()
  await page.waitForFunction(() => document.title.includes('Services'))
  report('Requests for a prefetched page when it is opened', requests, '', {atMost: 0})
}
