import type {UnknownRecord} from '../rules/records.ts'
import type {PageKind} from '../rules/paths.ts'
import * as all from '../sections/all.ts'
import type {SectionName} from '../sections/registry.ts'

const part = (name: SectionName, fields: UnknownRecord = {}) => ({
  _type: name,
  tone: 'plain',
  hidden: false,
  ...all[name].example,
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
    part('hero', {heading: 'What this service', highlight: 'does for a client'}),
    part('cards', {tone: 'dark'}),
    part('process'),
    part('projects', {tone: 'tinted'}),
    part('testimonials'),
    part('faq'),
    part('callToAction'),
  ]),
  starter('industry-page', 'Industry page', 'industry', [
    part('hero', {heading: 'How we help', highlight: 'this industry'}),
    part('solutions', {tone: 'tinted'}),
    part('cards'),
    part('results', {tone: 'dark'}),
    part('testimonials'),
    part('callToAction'),
  ]),
  starter('legal-page', 'Legal page', 'legal', [
    part('hero', {
      tone: 'tinted',
      layout: 'cover',
      heading: 'The name',
      highlight: 'of this policy',
      intro: 'Say in a sentence what it covers.',
      buttons: [],
    }),
    part('legalClauses'),
  ]),
  starter('landing-page', 'Landing page', 'general', [
    part('hero', {tone: 'dark', heading: 'One offer,', highlight: 'plainly put'}),
    part('cards'),
    part('testimonials', {tone: 'tinted'}),
    part('consultationForm'),
  ]),
]
