import {readFileSync} from 'node:fs'
import {JSDOM} from 'jsdom'
import {afterAll, beforeAll, expect, test} from 'vitest'
import {openSite} from '../support/site.ts'
import {dataAt} from './data.ts'

const cases = Object.entries(JSON.parse(readFileSync(dataAt('portabletext/fixtures.json'), 'utf8')))

/** Their HTML comes from components that the library's own tests plug in. */
const NEEDS_COMPONENTS = /^(018|022|024|026|050|052|053|062)-/

/** A page has one h1, and no headings below h4. */
const HEADINGS = {h1: 'h2', h5: 'h4', h6: 'h4'}
const MARKS = ['a', 'code', 'del', 'em', 'span', 'strong']

/** Blocks as tags, and each character with its marks, whichever way those are nested. */
function outlineOf(node, marks = []) {
  if (node.nodeType === node.TEXT_NODE)
    return node.data.replace(/./gsu, `$&${marks.toSorted((a, b) => a.localeCompare(b)).join('')}`)
  if (node.nodeType !== node.ELEMENT_NODE) return ''
  const tag = HEADINGS[node.localName] ?? node.localName
  const inside = (more) => [...node.childNodes].map((child) => outlineOf(child, more)).join('')
  if (!MARKS.includes(tag)) {
    // The site leaves blank paragraphs out.
    return tag === 'p' && !node.textContent ? '' : `<${tag}>${inside(marks)}</${tag}>`
  }
  const href = node.getAttribute('href')
  const mark = tag === 'span' ? node.style.textDecoration : href ? new URL(href).href : tag
  return inside(mark ? [...marks, `[${mark}]`] : marks)
}

const outlineWithin = (element) =>
  [...(element?.childNodes ?? [])].map((each) => outlineOf(each)).join('')

let site
beforeAll(async () => void (site = await openSite()))
afterAll(() => site.close())

async function render(input) {
  const page = await site.show({_type: 'richText', body: [input].flat()})
  expect(page.status).toBe(200)
  expect(page.html).not.toMatch(/unknown block type|unknown__pt/i)
  return page.document.querySelector('main > section > div > div')
}

const hasOurHtml = ([name, {output}]) => output !== undefined && !NEEDS_COMPONENTS.test(name)

test.each(cases.filter(hasOurHtml))('%s gives its HTML', async (_name, {input, output}) => {
  expect(outlineWithin(await render(input))).toBe(outlineWithin(JSDOM.fragment(output)))
})

test.each(cases.filter((each) => !hasOurHtml(each)))(
  '%s keeps its text',
  async (_name, {input}) => {
    const written = [input].flat().flatMap(({_type, children, code}) => {
      if (_type === 'code') return code
      return _type === 'block' ? children.map(({text = ''}) => text) : []
    })
    const body = await render(input)
    for (const caption of body?.querySelectorAll('figcaption') ?? []) caption.remove()
    const squeezed = (text) => text.replace(/\s/g, '')
    expect(squeezed(body?.textContent ?? '')).toBe(squeezed(written.join('')))
  },
)
