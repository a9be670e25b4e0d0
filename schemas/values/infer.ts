// Reads TypeScript types off Sanity definitions, so that no shape is written twice.
import type {Offer} from '../booking/offer.ts'
import type {author} from '../documents/author.ts'
import type {caseStudy} from '../collections/case-study.ts'
import type {category} from '../documents/category.ts'
import type {teamMember} from '../collections/team-member.ts'
import type {testimonial} from '../documents/testimonial.ts'
import type {FormSetup} from '../forms/setup.ts'
import type {FormSpec} from '../forms/spec.ts'
import type {embeds} from '../objects/rich-text.ts'
import type {seo} from '../objects/seo.ts'
import type {table} from '../objects/table.ts'
import type {videoClip} from '../objects/video-clip.ts'
import type {IconName, IconShape} from '../rules/icons.ts'
import type {UnknownRecord} from '../rules/records.ts'
import type {
  Embedded,
  EntryList,
  Link,
  ListedEntry,
  ListedPage,
  ListedPost,
  Picture,
  PostSearch,
  Tab,
  TextBlock,
  Video,
} from './resolved.ts'
import type {Reference, StoredBlock, StoredImage, StoredLink} from './stored.ts'

/** A value as the seed and the examples write it: `completeObject` adds each `_type` and `_key`. */
export type Stored<Definition> = Value<Definition, 'stored'>

/**
 * A value as a component receives it: checked, with links, images and references filled in. The
 * sections' own types are inferred here, so whoever reads a list of them passes their union in.
 */
export type Resolved<Definition, Section = unknown> = Value<Definition, 'resolved', Section>

export type ResolvedDocument<Definition> = Resolved<Definition> & {_id: string; writtenIn?: string}

/** One of a collection's documents, as a list or a reference gives it. */
export type Listed<Definition> = Omit<Resolved<Definition>, 'body'> & ListedEntry

/** The same on its own page. */
export type Entry<Definition> = Resolved<Definition> & ListedEntry

export type ListedCaseStudy = Omit<Listed<typeof caseStudy>, 'pages'> & {href: string}
export type ListedTeamMember = Listed<typeof teamMember>

type Mode = 'stored' | 'resolved'
type Embed<M extends Mode> = Member<(typeof embeds)[number], M, true>

interface TypesByName<Section = unknown> {
  number: {stored: number; resolved: number}
  boolean: {stored: boolean; resolved: boolean}
  slug: {stored: {current: string}; resolved: {current: string}}
  image: {stored: StoredImage; resolved: Picture}
  file: {stored: {asset: Reference}; resolved: {href: string}}
  icon: {stored: IconName; resolved: IconShape}
  siteLink: {stored: StoredLink; resolved: Link}
  pageKind: {stored: string; resolved: string}
  projectCategory: {stored: string; resolved: string}
  pageList: {stored: string; resolved: ListedPage[]}
  menuPageList: {stored: string; resolved: ListedPage[]}
  testimonialList: {stored: Reference[]; resolved: Referenced['testimonial'][]}
  sections: {stored: UnknownRecord[]; resolved: Section[]}
  teamList: {stored: Reference[]; resolved: Referenced['teamMember'][]}
  caseStudyList: {
    stored: {chosen?: Reference[]; category?: string; limit?: number}
    resolved: ListedCaseStudy[]
  }
  portfolioList: {stored: never; resolved: {tabs: Tab[]; shown: ListedCaseStudy[]; rest?: string}}
  entryList: {
    stored: {collection: string; perPage?: number; hideFilter?: boolean}
    resolved: EntryList
  }
  postList: {stored: {category?: Reference; limit?: number}; resolved: ListedPost[]}
  postSearch: {stored: never; resolved: PostSearch}
  simpleText: {stored: StoredBlock[]; resolved: TextBlock[]}
  blockContent: {
    stored: (StoredBlock | Embed<'stored'>)[]
    resolved: (TextBlock | Embed<'resolved'>)[]
  }
  'pagewright.chosenForm': {stored: Reference; resolved: FormSpec & {writtenIn?: string}}
  formSetup: {stored: never; resolved: FormSetup}
  /** It has no `offer` while the kind is not published. */
  'pagewright.chosenAppointment': {stored: Reference; resolved: {offer?: Offer}}
  table: {stored: Stored<typeof table>; resolved: Resolved<typeof table>}
  videoClip: {stored: Stored<typeof videoClip>; resolved: Video}
  embedAddress: {stored: string; resolved: Embedded}
  seo: {stored: Stored<typeof seo>; resolved: Resolved<typeof seo>}
}

interface Referenced {
  author: ResolvedDocument<typeof author>
  category: ResolvedDocument<typeof category>
  testimonial: ResolvedDocument<typeof testimonial>
  teamMember: ListedTeamMember
  caseStudy: ListedCaseStudy
  page: ListedPage
  sharedSection: {_id: string}
}

type Target<To> = To extends keyof Referenced ? Referenced[To] : ListedEntry & UnknownRecord

type Choice<Option> = Option extends {value: infer Chosen} ? Chosen : Option

type Value<D, M extends Mode, Section = unknown> = D extends {
  type: infer Name extends keyof TypesByName
}
  ? TypesByName<Section>[Name][M]
  : D extends {type: 'object' | 'document'; fields: readonly (infer Field)[]}
    ? Fields<Field, M, Section>
    : D extends {type: 'array'; of: readonly (infer Item)[]}
      ? Member<Item, M, IsUnion<NameOf<Item>>>[]
      : D extends {type: 'reference'; to: readonly {type: infer To}[]}
        ? {stored: Reference; resolved: Target<To>}[M]
        : D extends {type: 'string'; options: {list: readonly (infer Option)[]}}
          ? Choice<Option>
          : D extends {type: 'string' | 'text' | 'email' | 'url' | 'date' | 'datetime'}
            ? string
            : unknown

type NameOf<D> = D extends {name: infer Name} ? Name : D extends {type: infer Name} ? Name : never

type IsUnion<T, All = T> = T extends unknown ? ([All] extends [T] ? false : true) : never

type Member<D, M extends Mode, Mixed> = D extends {type: 'string' | 'text' | 'number' | 'date'}
  ? Value<D, M>
  : Value<D, M> &
      (M extends 'resolved' ? {_key: string} : unknown) &
      (Mixed extends true ? {_type: NameOf<D>} : unknown)

type Marked = {validation: {required: true}}

/** Fields for which resolving always has a value: an empty list, false or the first choice. */
type Defaulted =
  | {type: 'array' | 'boolean' | 'simpleText' | 'blockContent'}
  | {type: `${string}List` | 'postSearch' | 'formSetup'}
  | {options: {list: unknown}; initialValue: string}

type Present<M extends Mode> = M extends 'stored' ? Marked : Marked | Defaulted

type Fields<Field, M extends Mode, Section> = {
  [F in Extract<Field, Present<M>> as NameOf<F> & string]: Value<F, M, Section>
} & {[F in Exclude<Field, Present<M>> as NameOf<F> & string]?: Value<F, M, Section>}
