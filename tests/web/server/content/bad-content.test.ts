import * as fc from 'fast-check'
import {expect, test} from 'vitest'
import {sections} from '../../../support/model.ts'
import {hero, linkToPage, pageAt} from '../../../support/site.ts'
import {useSite} from '../../../support/use-site.ts'

const site = useSite()

test.each([
  [{_type: 'carousel'}, 'has the unknown section type "carousel"'],
  [{heading: 'No type'}, 'has the unknown section type "undefined"'],
  ['just text', 'is not a section'],
  [{_type: 'hero'}, 'has no "heading"'],
  [{_type: 'hero', heading: {en: 'Hi'}}, '.heading is not text'],
  [{_type: 'faq', heading: 'Q', items: 'oops'}, '.items is not a list'],
  [{_type: 'faq', heading: 'Q', items: [{question: 'No answer?'}]}, 'has no "answer"'],
  [{_type: 'cards', heading: 'Empty'}, 'has nothing to list'],
  [{_type: 'shared', _ref: 'missing', _weak: true}, 'is shared and not published'],
  [hero('Embargoed', {startsAt: 'soon'}), 'has an unreadable start or end'],
])('leaves out and logs the section %j', async (section, problem) => {
  const page = await site.show(hero('Before'), section, hero('After'))
  expect(page.status).toBe(200)
  expect(page.texts('main > section')).toEqual(['Before', 'After'])
  expect(site.logged.filter((line) => line.includes(problem))).toEqual([
    expect.stringContaining('page-test.sections[#1]'),
  ])
})

test('keeps a section whose optional values are unusable', async () => {
  const page = await site.show(
    hero('Kept', {
      tone: 'neon',
      layout: 7,
      intro: [],
      image: 'x.png',
      buttons: [null, 3],
      anchor: {},
    }),
  )
  expect(page.texts('main > section[data-tone=plain]')).toEqual(['Kept'])
})

test('never sends hidden, scheduled or undeclared content', async () => {
  const page = await site.show(
    hero('Shown', {internalNote: 'SECRET'}),
    hero('SECRET', {hidden: true}),
    hero('SECRET', {startsAt: '2030-01-01T00:00:00Z'}),
  )
  expect(page.html).not.toContain('SECRET')
  expect((await site.get('/_view/test')).html).not.toContain('SECRET')
})

test('does not follow a reference to a private document', async () => {
  await site.put({_id: 'private.quote', _type: 'testimonial', quote: 'SECRET', name: 'SECRET'})
  const page = await site.show({
    _type: 'testimonials',
    heading: 'Q',
    quotes: [{_ref: 'private.quote'}],
  })
  expect(page.html).not.toContain('SECRET')
})

test("keeps an editor's text as text, in the page, its head and its data", async () => {
  const text = `</script></title><script>alert(1)</script> $& $' <!-- "quoted" {unknown}`
  await site.put(
    pageAt('/test', [hero(text), {_type: 'contactForm', heading: 'Write', buttonLabel: text}], {
      seo: {title: text, description: text},
    }),
  )
  const page = await site.get('/test')
  expect([...page.texts('h1'), ...page.texts('title')]).toEqual([text, text])
  // The page's own script, which is empty here.
  expect(page.texts('script:not([type])')).toEqual([''])
  expect(JSON.parse(page.attributes('[data-island]', 'data-island')[0]).props.buttonLabel).toBe(
    text,
  )
})

test.each([
  'javascript:alert(1)',
  ' JaVa\tScript:alert(1)',
  'data:text/html,x',
  '//evil.example',
  '/\\evil.example',
])('drops a link to %j', async (href) => {
  const page = await site.show(hero('Hi', {buttons: [{label: 'Go', href}]}))
  expect(page.texts('main a')).toEqual([])
})

test('ignores a brand colour and a time zone that are not ones', async () => {
  const settings = {_id: 'pagewright-site-settings', _type: 'siteSettings'}
  await site.put({...settings, brandColor: 'red;background:url(x)', timeZone: 'Mars/Base'})
  expect((await site.show()).html).toMatch(/^(?!.*url\(x\)).*--brand:#13714b;/s)
  await site.put({...settings, brandColor: '#aa3300'})
  expect((await site.show()).html).toContain('--brand:#aa3300;')
})

function pathsIn(value, path = []) {
  if (typeof value !== 'object' || value === null) return [path]
  return [path, ...Object.keys(value).flatMap((key) => pathsIn(value[key], [...path, key]))]
}

test('serves a page however its sections are mangled', async () => {
  const examples = sections.map(({type, example}) => ({...example, _type: type.name}))
  const places = pathsIn(examples).filter((path) => path.length > 0)
  const junk = fc.constantFrom(
    null,
    '',
    ' ',
    -1,
    1e21,
    true,
    [],
    [[]],
    [null],
    {},
    'constructor',
    {_type: 'block'},
    linkToPage('x'),
  )
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.constantFrom(...places), junk), {minLength: 8, maxLength: 40}),
      async (changes) => {
        const mangled = structuredClone(examples)
        for (const [path, value] of changes.toSorted(([a], [b]) => b.length - a.length)) {
          path.slice(0, -1).reduce((inner, key) => inner[key], mangled)[path.at(-1)] =
            structuredClone(value)
        }
        const page = await site.show(...mangled)
        expect(page.status).toBe(200)
        expect(page.html.split('<script')[0]).not.toMatch(/\[object Object\]|undefined|NaN/)
      },
    ),
    {seed: 1, numRuns: 60},
  )
})
