import {create} from 'fontkit'
import {describe, expect, test} from 'vitest'
import {LETTERS_PATH, lettersMissingFrom, within} from '../../../../schemas/theme/letters.ts'
import {lookFaults} from '../../../../schemas/theme/check-looks.ts'
import {block, hero, pageAt} from '../../../support/site.ts'
import {useSite} from '../../../support/use-site.ts'
import {columnsOf, columnsOfWord, findIn, fontFile, readPdf} from './ink.ts'

const [LEFT, RIGHT] = [64, 612 - 64]
const HEADLINE = {top: 150, height: 340}
const LATIN = {letterSpacing: '-0.02em'}
const THAI = 'ข้อกำหนดและเงื่อนไขการใช้บริการของเว็บไซต์'

const thai = fontFile('@fontsource/noto-sans-thai/files/noto-sans-thai-thai-400-normal.woff')
const FONTS = [
  fontFile('@fontsource/funnel-display/files/funnel-display-latin-500-normal.woff'),
  fontFile('dejavu-fonts-ttf/ttf/DejaVuSans.ttf'),
  thai,
].map((data, index) => ({name: `Font ${index}`, data}))

const settings = (codes, company = 'Acme') => ({
  _id: 'pagewright-site-settings',
  _type: 'siteSettings',
  company,
  phone: '+1 (555) 010-0199',
  languages: {codes},
})
const terms = (title, ...body) =>
  pageAt('/terms', [hero(title), {_type: 'legalClauses', items: [{title: 'A', body}]}], {title})
const table = (...rows) => ({_type: 'table', rows: rows.map((cells) => ({cells}))})

const bytesAt = async ({app}, path) => (await app.request(path)).bytes()
const pdfOf = async (site) => readPdf(await bytesAt(site, '/terms.pdf'))

async function cardOf(site, title, ...others) {
  await site.put(pageAt('/card', [], {title}), ...others)
  return Buffer.from(await bytesAt(site, '/_social/card.png'))
}

/** Finds each of these in a card's headline, and expects them to stand from left to right. */
async function expectInOrder(card, words, type = {}) {
  const line = await columnsOf(card, HEADLINE)
  const places = []
  for (const word of words) {
    const {x, error} = findIn(line, await columnsOfWord(word, FONTS, {fontSize: 78, ...type}))
    expect(error, word).toBeLessThan(0.15)
    places.push(x)
  }
  expect(places).toEqual(places.toSorted((a, b) => a - b))
  return line
}

describe('with no configuration', () => {
  const site = useSite()

  test('Arabic with digits and Latin → right order in social image and PDF', async () => {
    const title = 'خدمة Web App 27 (جديدة) ٣٥'
    const seen = ['٣', '٥', '(', 'جديدة', ')', 'Web', 'App', '27', 'خدمة']
    const card = await cardOf(site, title, settings(['ar']), terms(title, block('نص')))
    const line = await expectInOrder(card, seen)
    expect(line.findLastIndex(Boolean)).toBeCloseTo(1200 - 64, -1.3)

    const {lines} = await pdfOf(site)
    expect(lines[1].text).toBe(seen.join(''))
    expect(lines[1].right).toBeCloseTo(RIGHT, 0)
    // The initial, final, initial and final forms of its letters.
    const {advanceWidth} = create(FONTS[1].data).layout('\ufea7\ufeaa\ufee3\ufe94')
    expect(lines[1].words.at(-1).width).toBeCloseTo((advanceWidth / 2048) * 24, 1)
  })

  test('a phone number keeps its own order in Hebrew, and its isolates are not drawn', async () => {
    const title = 'חייגו {phone}'
    const card = await cardOf(site, title, settings(['he']), terms(title, block('שלום')))
    await expectInOrder(card, ['+', '(', '555', '010', '0199', 'חייגו'])
    expect((await pdfOf(site)).lines[1].text).toBe('+1(555)010-0199חייגו')
  })

  test('a right-to-left PDF is mirrored, and wraps in the order of reading', async () => {
    const numbers = Array.from({length: 40}, (_, index) => 100 + index)
    await site.put(
      settings(['ar'], 'شركة'),
      terms(
        'شروط',
        block(numbers.map((each) => `بند ${each}`).join(' ')),
        block('نقطة', {listItem: 'number'}),
        table(['خدمة', 'سعر'], ['دعم', '75']),
      ),
    )
    const {language, lines} = await pdfOf(site)
    const wrapped = lines.filter(({text}) => text.includes('بند'))
    expect(wrapped.length).toBeGreaterThan(2)
    expect(wrapped.flatMap(({text}) => text.match(/\d{3}/g).toReversed().map(Number))).toEqual(
      numbers,
    )
    const [item, head, row, footer] = lines.slice(-4)
    expect([item.text, head.text, row.text]).toEqual(['نقطة.1', 'سعرخدمة', '75دعم'])
    expect(footer.text).toMatch(/^.من.الصفحة·https:\/\/www.example.com\/terms$/)
    for (const {right} of [lines[0], ...wrapped, item, footer]) expect(right).toBeCloseTo(RIGHT, 0)
    expect(language).toBe('ar')
  })

  test("a PDF has its page's language, and no trace of a link's", async () => {
    const link = {_key: 'l', _type: 'link', page: {_ref: 'page-other', _weak: true}}
    const children = [{_type: 'span', text: 'Voir', marks: ['l']}]
    await site.put(
      settings(['fr', 'en']),
      pageAt('/other', [], {language: 'en'}),
      terms('Conditions', block('', {markDefs: [link], children})),
    )
    expect((await site.get('/terms')).texts('main small[data-language]')).toHaveLength(1)
    const {language, lines} = await pdfOf(site)
    expect([language, ...lines.slice(-2).map(({text}) => text)]).toEqual([
      'fr',
      'Voir',
      'https://www.example.com/terms·Page1sur1',
    ])
    expect((await site.get('/terms.md')).html).toMatch(/\n\[Voir\]\(\S+\/en\/other\)\n$/)
  })

  test('a social image leaves out a whole title or name that has a letter with no font', async () => {
    const named = await cardOf(site, `Terms ${THAI}`, settings(['th']))
    await expectInOrder(named, ['Acme'], LATIN)
    expect(named.equals(await cardOf(site, '利用規約 2027'))).toBe(true)

    const titled = await cardOf(site, 'Terms 🎉', settings(['th'], 'Acme 株式会社'))
    await expectInOrder(titled, ['Terms'], LATIN)
    expect(Math.max(...(await columnsOf(titled, {top: 0, height: 150})))).toBe(0)
  })

  test('a PDF that would have holes leads to the Print button, and is logged once', async () => {
    await site.put(settings(['en']), terms('Terms', block(`Words ${THAI}`)))
    await site.get('/terms.pdf')
    const {status, headers} = await site.get('/terms.pdf')
    const [path, id] = headers.get('location').split('#')
    expect([status, path]).toEqual([302, '/terms'])
    const page = await site.get(path)
    expect(page.texts(`button#${id}`)).toEqual([' Print'])
    expect(page.attributes('[href="/terms.pdf"]', 'download')).toEqual([null])
    expect(site.logged.filter((line) => line.includes('has no PDF'))).toHaveLength(1)

    await site.put(terms('Terms', block('Words 🦄')))
    expect((await pdfOf(site)).lines.at(-2).text).toBe('Words')
    expect((await site.get(path)).attributes('[href="/terms.pdf"]', 'download')).toEqual([''])
  })
})

describe("with a project's font for another script", () => {
  const file = `data:font/woff;base64,${thai.toString('base64')}`
  const config = {fonts: {thai: {print: {regular: file, bold: file}}}}
  const site = useSite(undefined, {config})

  test('the social image and the PDF draw it, and wrap between words that have no spaces', async () => {
    const card = await cardOf(
      site,
      'บริการ Web',
      settings(['th']),
      terms('Terms', block('บริการ'.repeat(60))),
    )
    await expectInOrder(card, ['บริการ', 'Web'])
    const wrapped = (await pdfOf(site)).lines.slice(3, -1)
    expect(wrapped.length).toBeGreaterThan(2)
    expect(wrapped.map(({text}) => text).join('')).toBe('บริการ'.repeat(60))
    for (const {text, left, right} of wrapped) {
      expect(text).toMatch(/^(บริการ)+$/)
      expect([left, right <= RIGHT]).toEqual([LEFT, true])
    }
  })

  test('nothing runs off the page: not a long word, nor a tall cell', async () => {
    const tall = table(['ก', 'ข', 'ค'], ['WWWWWWWWW '.repeat(70), 'ง', 'จ'])
    await site.put(settings(['th']), terms('Terms', block('x'.repeat(300)), tall))
    const {lines} = await pdfOf(site)
    const text = lines
      .slice(3, -1)
      .map((line) => line.text)
      .join('')
    expect([text.includes('x'.repeat(300)), text.match(/W/g).length]).toEqual([true, 630])
    for (const {right} of lines) expect(right).toBeLessThanOrEqual(RIGHT)
  })

  test('it passes the check, is not offered to staff, and counts among the letters that the Studio is told of', async () => {
    expect([...lookFaults(config)]).toEqual([])
    expect(site.content.model.looks.fonts.has('thai')).toBe(false)
    const has = within(JSON.parse((await site.get(LETTERS_PATH)).html))
    expect(lettersMissingFrom(`Łódź سلام שלום ${THAI} 🦄 会社`, has)).toEqual(['会', '社'])
  })
})
