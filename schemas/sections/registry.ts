import type {Resolved, Stored} from '../values/infer.ts'
import type * as all from './all.ts'
import type {sectionBase} from './define-section.ts'

export type SectionName = keyof typeof all
type DefinitionOf<Name extends SectionName> = (typeof all)[Name]['definition']

export type SectionBase = Pick<Resolved<typeof sectionBase>, 'tone' | 'anchor'> & {
  _key: string
  /** In the Studio's preview, the `data-sanity` value by which it is opened and dragged. */
  edit?: string
  /** The language of a shared section that has no translation into the reader's. */
  writtenIn?: string
}

/** The props of each section's component. */
export type SectionProps = {
  [Name in SectionName]: Resolved<DefinitionOf<Name>> & SectionBase & {_type: Name}
}

export type Section = SectionProps[SectionName]

export type StoredSection<Name extends SectionName> = Stored<DefinitionOf<Name>> &
  Stored<typeof sectionBase>

/** The `_type` of a reference to a shared section, among a page's own sections. */
export const SHARED = 'shared'
