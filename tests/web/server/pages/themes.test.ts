import {hash} from 'node:crypto'
import {readFileSync} from 'node:fs'
import sharp from 'sharp'
import {describe, expect, test} from 'vitest'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {block, hero, pageAt} from '../../../support/site.ts'
import {message, useOffice} from '../../../support/use-office.ts'
import {useSite} from '../../../support/use-site.ts'

const settings = (fields) => ({_id: SINGLETON_IDS.siteSettings, _type: 'siteSettings', ...fields})
const stylesOf = (page) => page.texts('head style').join('')
const familiesOf = (page) => [
  ...new Set(
    stylesOf(page).match(/(?<=@font-face ?{ ?font-family: ?['"]?)[\w ]+?(?= Variable['";])/g),
  ),
]
const preloadsOf = (page) =>
  page.attributes('link[as=font]', 'href').map((href) => /[\w-]+(?=\.woff2)/.exec(href)[0])
const terms = pageAt('/terms', [
  hero('Terms'),
  {_type: 'legalClauses', items: [{title: 'First', body: [block('Words.')]}]},
])
const pdfOf = async (site) =>
  Buffer.from(await (await site.app.request('/terms.pdf')).bytes()).toString('latin1')
const fontsIn = (pdf) => pdf.match(/(?<=\/FontName \/\w+\+)[A-Za-z]+/g)

async function uploadLogo({client}) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 10"><path d="M0 0h30v10H0z" fill="#c81e1e"/></svg>`
  const {_id: _ref} = await client.assets.upload('image', Buffer.from(svg))
  return {asset: {_ref}}
}

describe('pages', () => {
  const site = useSite()

  test('name and preload only the fonts in use', async () => {
    await site.put(settings({preset: 'neutral'}))
    const neutral = await site.show(hero('Hello'))
    expect([familiesOf(neutral), preloadsOf(neutral)]).toEqual([
      ['Inter'],
      ['inter-latin-wght-normal'],
    ])

    await site.put(settings({preset: 'editorial', textFont: 'inter'}))
    const editorial = await site.get('/test')
    expect(familiesOf(editorial)).toEqual(['Fraunces', 'Inter'])
    expect(preloadsOf(editorial)).toEqual([
      'fraunces-latin-wght-normal',
      'inter-latin-wght-normal',
      'fraunces-latin-wght-italic',
    ])
  })

  test('follow a change of theme at once, policy and all, and come back as they were', async () => {
    await site.put(settings({preset: 'fern'}))
    const before = await site.show(hero('Hello'))
    const stored = await site.client.getDocument('page-test')

    await site.put(settings({preset: 'bold', brandColor: '#1a1a1a', colorScheme: 'dark'}))
    const bold = await site.get('/test')
    expect(stylesOf(bold)).toMatch(/--brand:#1a1a1a;.*--scheme:only dark/)
    for (const css of bold.texts('style'))
      expect(bold.headers.get('content-security-policy')).toContain(hash('sha256', css, 'base64'))

    await site.put(settings({preset: 'fern'}))
    expect((await site.get('/test')).html).toBe(before.html)
    expect(await site.client.getDocument('page-test')).toEqual(stored)
  })

  test('and so does a social image', async () => {
    async function cornerIn(preset) {
      await site.put(settings({preset}))
      const {pathname, search} = new URL(
        (await site.show(hero('Hello'))).attributes('[property="og:image"]', 'content')[0],
      )
      const png = await (await site.app.request(pathname + search)).bytes()
      const pixels = await sharp(png).removeAlpha().raw().toBuffer()
      // Its colours are reduced to a palette, which moves them a little.
      return [search, [...pixels.subarray(0, 3)].map((value) => expect.closeTo(value, -0.7))]
    }
    const [[first, dark], [second, paper]] = [await cornerIn('bold'), await cornerIn('editorial')]
    expect([
      [0x12, 0x12, 0x14],
      [0xf2, 0xec, 0xe1],
    ]).toEqual([dark, paper])
    expect(first).not.toBe(second)
  })

  test("a PDF has the logo and the theme's fonts", async () => {
    await site.put(terms, settings({preset: 'editorial'}))
    expect(await pdfOf(site)).not.toContain('/Subtype /Image')
    await site.put(settings({preset: 'editorial', logo: await uploadLogo(site)}))
    const pdf = await pdfOf(site)
    expect(pdf).toMatch(/\/Subtype \/Image[^>]*\/Width 384/)
    expect(new Set(fontsIn(pdf))).toEqual(new Set(['Fraunces', 'SourceSerif']))
  })
})

describe('mail', () => {
  const office = useOffice()
  async function mailWith(fields) {
    await office.client.patch(SINGLETON_IDS.siteSettings).set(fields).commit()
    await office.submit(message())
    await office.sendMail()
    return office.smtp.to('hello@example.com')[0]
  }

  test('carries the logo as a PNG of its own, and has the colours, corners and kind of type', async () => {
    const logo = await uploadLogo(office)
    const {html, attachments} = await mailWith({preset: 'editorial', brandColor: '#123456', logo})
    expect(attachments).toMatchObject([{contentType: 'image/png', related: true}])
    const {dominant} = await sharp(attachments[0].content).stats()
    expect(dominant.r).toBeGreaterThan(dominant.g * 4)
    expect(html).toMatch(/^<div[^>]*Georgia.*<img src="data:image\/png[^>]* width="96" height="32"/)
    expect(html).toContain('border-radius:0px;background:#123456')
  })

  test('still goes out if the logo cannot be had', async () => {
    const logo = {asset: {_ref: `image-${'a'.repeat(40)}-10x10-png`, _weak: true}}
    const {html, attachments} = await mailWith({logo})
    expect([attachments, html.includes('<img')]).toEqual([[], false])
  })
})

describe("a project's own preset and font", () => {
  const woff = readFileSync('node_modules/@fontsource/inter/files/inter-latin-400-normal.woff')
  const file = `data:font/woff;base64,${woff.toString('base64')}`
  const face = `@font-face {\r\n font-family: 'Harbour Variable'; src: url(/_assets/harbour.woff2) }`
  const font = {title: 'Harbour', family: 'Harbour Variable', kind: 'serif', css: [face]}
  const site = useSite(undefined, {
    config: {
      fonts: {harbour: {...font, print: {regular: file, bold: file}}, plain: font},
      presets: {
        sea: {title: 'Sea', extends: 'editorial', brandColor: '#005577', headingFont: 'harbour'},
      },
    },
  })

  test('are offered to staff, and reach pages and PDFs', async () => {
    const {fields} = site.content.model.documentTypes.get('siteSettings')
    const listOf = (name) => fields.find((each) => each.name === name).options.list
    expect(listOf('preset')).toContainEqual({value: 'sea', title: 'Sea'})
    expect(listOf('textFont')).toContainEqual({value: 'harbour', title: 'Harbour'})

    await site.put(terms, settings({preset: 'sea'}))
    const page = await site.get('/terms')
    expect(familiesOf(page)).toEqual(['Harbour', 'Source Serif 4'])
    expect(preloadsOf(page)).toEqual(['harbour', 'source-serif-4-latin-wght-normal'])
    expect(stylesOf(page)).toContain('--brand:#005577')
    expect(fontsIn(await pdfOf(site))).toContain('Inter')

    await site.put(settings({preset: 'sea', headingFont: 'plain'}))
    expect(new Set(fontsIn(await pdfOf(site)))).toEqual(new Set(['SourceSerif']))
  })
})
