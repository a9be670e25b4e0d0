import {defineArrayMember, defineType} from '@sanity/types'
import type {Resolved, Stored} from '../values/infer.ts'
import * as all from './all.ts'
import {SECTION_GROUPS, type sectionBase} from './define-section.ts'

export type SectionName = keyof typeof all
type DefinitionOf<Name extends SectionName> = (typeof all)[Name]['definition']

export type SectionBase = Pick<Resolved<typeof sectionBase>, 'tone' | 'anchor'> & {
  _key: string
  /** In the Studio's preview, the `data-sanity` value by which it is opened and dragged. */
  edit?: string
}

/** The props of each section's component. */
export type SectionProps = {
  [Name in SectionName]: Resolved<DefinitionOf<Name>> & SectionBase & {_type: Name}
}

export type Section = SectionProps[SectionName]

export type StoredSection<Name extends SectionName> = Stored<DefinitionOf<Name>> &
  Stored<typeof sectionBase>

export const sections = Object.values(all)

/** The `_type` of a reference to a shared section, among a page's own sections. */
export const SHARED = 'shared'

const members = sections.map(({type}) => defineArrayMember({type: type.name}))

const groups = SECTION_GROUPS.map((name) => ({
  name,
  title: name,
  of: sections.filter(({group}) => group === name).map(({type}) => type.name),
}))

export const sectionList = defineType({
  name: 'sections',
  type: 'array',
  of: [
    ...members,
    defineArrayMember({
      name: SHARED,
      title: 'Shared section',
      type: 'reference',
      to: [{type: 'sharedSection'}],
    }),
  ],
  options: {
    collapseItemsAfter: false,
    insertMenu: {filter: true, groups: [...groups, {name: 'Shared', of: [SHARED]}]},
  },
})

export const oneSection = defineType({
  name: 'oneSection',
  type: 'array',
  of: members,
  options: {insertMenu: {filter: true, groups}},
  validation: (rule) => rule.required().length(1).error('A shared section holds one section.'),
})
