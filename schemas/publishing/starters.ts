import type {UnknownRecord} from '../rules/records.ts'
import type {PageKind} from '../rules/paths.ts'
import * as all from '../sections/all.ts'
import type {SectionName} from '../sections/registry.ts'

const part = ({type, example}: (typeof all)[SectionName], fields: UnknownRecord = {}) => ({
  _type: type.name,
  tone: 'plain',
  hidden: false,
  ...example,
  ...fields,
})

const starter = (id: string, title: string, kind: PageKind, sections: UnknownRecord[]) => ({
  id,
  title,
  value: {
    kind,
    inMenus: true,
    sections: sections.map((section, index) => ({_key: `s${index}`, ...section})),
  },
})

/** What a new page can start as: its kind, and the examples of the sections that it usually has. */
export const STARTERS = [
  starter('service-page', 'Service page', 'service', [
    part(all.hero, {heading: 'What this service', highlight: 'does for a client'}),
    part(all.cards, {tone: 'dark'}),
    part(all.process),
    part(all.projects, {tone: 'tinted'}),
    part(all.testimonials),
    part(all.faq),
    part(all.callToAction),
  ]),
  starter('industry-page', 'Industry page', 'industry', [
    part(all.hero, {heading: 'How we help', highlight: 'this industry'}),
    part(all.solutions, {tone: 'tinted'}),
    part(all.cards),
    part(all.results, {tone: 'dark'}),
    part(all.testimonials),
    part(all.callToAction),
  ]),
  starter('legal-page', 'Legal page', 'legal', [
    part(all.hero, {
      tone: 'tinted',
      layout: 'cover',
      heading: 'The name',
      highlight: 'of this policy',
      intro: 'Say in a sentence what it covers.',
      buttons: [],
    }),
    part(all.legalClauses),
  ]),
  starter('landing-page', 'Landing page', 'general', [
    part(all.hero, {tone: 'dark', heading: 'One offer,', highlight: 'plainly put'}),
    part(all.cards),
    part(all.testimonials, {tone: 'tinted'}),
    part(all.consultationForm),
  ]),
]
