import type {ComponentType} from 'react'
import type {SectionBase, SectionName, SectionProps} from '../../schemas/sections/registry.ts'
import type {LooksConfig} from '../../schemas/theme/theme.ts'
import type {ListedEntry} from '../../schemas/values/resolved.ts'
import {CaseStudyCard} from '../ui/cards/case-study-card.tsx'
import {PostCard} from '../ui/cards/post-card.tsx'
import {TeamCard} from '../ui/cards/team-card.tsx'
import {CaseStudyPage} from '../ui/collections/case-study-page.tsx'
import {TeamPage} from '../ui/collections/team-page.tsx'
import {Footer} from '../ui/layout/footer.tsx'
import {Header} from '../ui/layout/header.tsx'
import type {Drawing, EntryPageProps, Parts} from '../ui/parts.ts'
import {fontFacesOf} from '../ui/theme/font-faces.ts'
import * as all from './all.ts'

type DrawSection = Drawing<SectionBase>

export interface DrawnSection {
  definition: {name: string}
  component: DrawSection
}

export interface DrawnCollection {
  definition: {name: string}
  card?: Drawing<ListedEntry>
  page?: Drawing<EntryPageProps>
}

/** The part of a project's configuration that says how content is drawn. */
export interface PartsConfig extends LooksConfig {
  sections?: DrawnSection[]
  replaceSections?: Partial<Record<string, DrawnSection | DrawSection>>
  collections?: DrawnCollection[]
  header?: Parts['Header']
  footer?: Parts['Footer']
  cards?: Parts['cards']
}

// A section with no component, or one that takes other props, fails the type check here.
const stock = all satisfies {[Name in SectionName]: ComponentType<SectionProps[Name]>}

export function createParts(config: PartsConfig = {}): Parts {
  const {sections = [], replaceSections = {}, collections = []} = config
  const components: Partial<Record<string, DrawSection>> = {...stock}
  for (const {definition, component} of sections) components[definition.name] = component
  for (const [name, own] of Object.entries(replaceSections))
    if (own) components[name] = 'component' in own ? own.component : own

  const ofCollections = <Part extends 'card' | 'page'>(part: Part) =>
    Object.fromEntries(collections.map((each) => [each.definition.name, each[part]]))
  return {
    renderSection(section) {
      const Component = components[section._type]
      return Component && <Component {...section} key={section._key} />
    },
    Header: config.header ?? Header,
    Footer: config.footer ?? Footer,
    fontFaces: fontFacesOf(config),
    cards: {
      post: PostCard,
      caseStudy: CaseStudyCard,
      teamMember: TeamCard,
      ...ofCollections('card'),
      ...config.cards,
    },
    pages: {caseStudy: CaseStudyPage, teamMember: TeamPage, ...ofCollections('page')},
  }
}
