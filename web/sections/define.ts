// These only give types. The model does the work, so that an island's file brings none of it to visitors.
import type {DocumentDefinition, ObjectDefinition} from '@sanity/types'
import type {ReactNode} from 'react'
import type {CollectionDetails, DeclaredCollection} from '../../schemas/collections/collection.ts'
import type {Content} from '../../schemas/model/loading.ts'
import type {DeclaredSection} from '../../schemas/model/model.ts'
import type {SectionDetails} from '../../schemas/sections/define-section.ts'
import type {SectionBase} from '../../schemas/sections/registry.ts'
import type {Entry, Listed, Resolved} from '../../schemas/values/infer.ts'
import type {EntryPageProps} from '../ui/parts.ts'
import type {DrawnCollection, DrawnSection} from './registry.tsx'

/** The props of a section's component, from its definition. */
export type SectionProps<Definition> = Resolved<Definition> & SectionBase

export type Section = DeclaredSection & DrawnSection
export type Collection = DeclaredCollection & DrawnCollection

/** A plain intersection would hide the props from an `island()` that is written in place. */
type With<Props, Loaded> = [Loaded] extends [never] ? Props : Props & Loaded

interface OwnDetails<Definition, Loaded> extends Partial<
  Omit<SectionDetails<Definition>, 'shows'>
> {
  /** Lists that the section exists to show. While all are empty, it is left out of the page. */
  shows?: string[]
  /** Runs on the server. What it gives is added to the props, and must be plain data. */
  load?: (fields: Resolved<Definition>, content: Content) => Loaded | Promise<Loaded>
  component: (props: With<SectionProps<Definition>, NoInfer<Loaded>>) => ReactNode
}

/** A section of a project's own: its fields, its starting value and its component. */
export const defineSection = <
  const Definition extends ObjectDefinition,
  Loaded extends object = never,
>(
  definition: Definition,
  details: OwnDetails<NoInfer<Definition>, Loaded>,
): Section => ({...details, definition})

type FieldName<Definition extends DocumentDefinition> = Definition['fields'][number]['name']

interface Drawings<Definition> {
  /** Stands for one document in lists. Without it: its picture, title and summary. */
  card?: (document: Listed<Definition>) => ReactNode
  /** Without it: its title, summary, picture and `body`, and then its sections. */
  page?: (props: EntryPageProps<Entry<Definition>>) => ReactNode
}

/** A document type of a project's own, with its pages and its place in lists. */
export const defineCollection = <const Definition extends DocumentDefinition>(
  definition: Definition,
  details: NoInfer<CollectionDetails<FieldName<Definition>> & Drawings<Definition>>,
): Collection & {definition: Definition} => ({...details, definition})
