import {expect, test} from 'vitest'
import {hero} from '../../../support/site.ts'
import {useSite} from '../../../support/use-site.ts'

const site = useSite()
const study = (order, category, fields = {}) => ({
  _id: `c${order}`,
  _type: 'caseStudy',
  title: `No. ${order}`,
  slug: {current: `c${order}`},
  order,
  category,
  ...fields,
})
const titlesOn = (page) => page.texts('main h3')

test('All shows the first nine, a tab shows its category, and an empty category has no tab', async () => {
  await site.put(
    ...Array.from({length: 11}, (_, index) => study(11 - index, index === 0 ? 'seo' : 'web')),
  )
  const page = await site.show(hero('Work'), {_type: 'portfolio', heading: 'All'})
  expect(titlesOn(page)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9].map((order) => `No. ${order}`))
  expect(page.texts('main nav a')).toEqual(['All Projects', 'Web', 'SEO'])
  expect(titlesOn(await site.get('/test?work=seo'))).toEqual(['No. 11'])
})

test('a card shows three technologies and counts the rest', async () => {
  await site.put(study(1, 'web', {technologies: ['A', 'B', 'C', 'D', 'E']}))
  expect((await site.show({_type: 'portfolio', heading: 'All'})).texts('main li li')).toEqual([
    'A',
    'B',
    'C',
    '+2 more',
  ])
})

test('a newly published case study joins the lists of its category, and has a page', async () => {
  await site.put(study(1, 'web'), study(2, 'ai'))
  const caseStudies = {
    category: 'ai',
    chosen: [{_ref: 'c1'}, {_ref: 'c2'}, {_ref: 'gone', _weak: true}],
  }
  await site.show(hero('AI'), {_type: 'projects', heading: 'Work', caseStudies})
  await site.put(study(3, 'ai', {results: [{figure: '+60%', label: 'bookings'}]}))
  expect(titlesOn(await site.get('/test'))).toEqual(['No. 1', 'No. 2', 'No. 3'])
  const page = await site.get('/portfolio/c3')
  expect([page.texts('h1'), titlesOn(page)]).toEqual([['No. 3'], ['bookings', 'No. 2']])
})
