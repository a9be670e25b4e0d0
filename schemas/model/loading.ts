import type {UnknownRecord} from '../rules/records.ts'
import type {Listed, ListedCaseStudy, ListedTeamMember} from '../values/infer.ts'
import type {ListedPost} from '../values/resolved.ts'

export interface Clock {
  /** For a date, that is once the day is over in the office. The page is made again at that moment. */
  hasPassed: (dateOrTime: unknown) => boolean
}

export interface FindOptions {
  /** Gets each document as it is stored. It is run again after writes, so it must read nothing else. */
  where?: (stored: UnknownRecord, clock: Clock) => unknown
  /** At most 100, which is the default. */
  limit?: number
}

interface Findable {
  post: ListedPost
  caseStudy: ListedCaseStudy
  teamMember: ListedTeamMember
}

type Found<Source> = Source extends keyof Findable
  ? Findable[Source]
  : Source extends {definition: infer Definition}
    ? Listed<Definition>
    : never

/** What a section's `load` reads with. The page is cached until one of the answers would change. */
export interface Content {
  /** The id of the document whose page this is. */
  pageId: string | undefined
  /** The published documents of a collection, in its order. */
  find: <Source extends keyof Findable | {definition: {name: string}}>(
    source: Source,
    options?: FindOptions,
  ) => Promise<Found<Source>[]>
}
