import type {Model} from '../model/model.ts'
import {GENERAL, LEGAL, type PageKind} from '../rules/kinds.ts'
import type {UnknownRecord} from '../rules/records.ts'
import type {SectionName} from '../sections/registry.ts'

type Outline = [SectionName, UnknownRecord?][]

const OFFER: Outline = [
  ['hero', {heading: 'What this offer', highlight: 'does for a customer'}],
  ['cards', {tone: 'dark'}],
  ['process'],
  ['projects', {tone: 'tinted'}],
  ['testimonials'],
  ['faq'],
  ['callToAction'],
]

const AUDIENCE: Outline = [
  ['hero', {heading: 'How we help', highlight: 'people like you'}],
  ['solutions', {tone: 'tinted'}],
  ['cards'],
  ['results', {tone: 'dark'}],
  ['testimonials'],
  ['callToAction'],
]

const PLAIN: Outline = [['hero'], ['richText'], ['callToAction']]

const POLICY: Outline = [
  [
    'hero',
    {
      tone: 'tinted',
      layout: 'cover',
      heading: 'The name',
      highlight: 'of this policy',
      intro: 'Say in a sentence what it covers.',
      buttons: [],
    },
  ],
  ['legalClauses'],
]

const LANDING: Outline = [
  ['hero', {tone: 'dark', heading: 'One offer,', highlight: 'plainly put'}],
  ['cards'],
  ['testimonials', {tone: 'tinted'}],
  ['consultationForm'],
]

/** The words that starting pages have besides the sections' own examples. */
export const STARTING_WORDS = [...OFFER, ...AUDIENCE, ...POLICY, ...LANDING]

function pageOf(kind: string, outline: Outline, model: Model) {
  const sections = outline.flatMap(([_type, fields], index) => {
    const {example, isStock} = model.sections.get(_type) ?? {}
    const base = {_key: `s${index}`, _type, tone: 'plain', hidden: false}
    return example ? {...base, ...example, ...(isStock && fields)} : []
  })
  return {kind, inMenus: true, sections}
}

/** A new page of a kind: the examples of the sections that such a page usually has. */
export function startingPageOf(
  {value, describes}: Pick<PageKind, 'value' | 'describes'>,
  model: Model,
) {
  if (value === LEGAL.value) return pageOf(value, POLICY, model)
  if (value === GENERAL.value) return pageOf(value, LANDING, model)
  return pageOf(value, describes === 'service' ? OFFER : describes ? AUDIENCE : PLAIN, model)
}

/** What the Create menu offers: a starting page for each of these kinds. */
export const startersOf = (kinds: PageKind[], model: Model) => [
  ...kinds
    .filter(({value}) => value !== GENERAL.value)
    .map((kind) => ({
      id: kind.value === 'landing' ? 'landing-kind' : `${kind.value}-page`,
      title: `${kind.title} page`,
      value: startingPageOf(kind, model),
    })),
  {id: 'landing-page', title: 'Landing page', value: startingPageOf(GENERAL, model)},
]
