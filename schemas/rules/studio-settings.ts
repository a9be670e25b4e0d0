import type {PageKind} from './kinds.ts'

export interface HostedProject {
  projectId: string
  apiHost?: string
}

/** What the server tells the Studio at load, so that one build suits any configuration. */
export interface StudioSettings {
  dataset: string
  apiVersion: string
  siteUrl: string
  sendsMail: boolean
  /** As they were when the Studio was loaded, for its Create menu. */
  pageKinds: PageKind[]
  keepsStatistics?: boolean
  /** Set where the server cannot write, and so cannot keep the history of addresses. */
  listsFormerPaths?: boolean
  /** Left out for the embedded store. */
  hosted?: HostedProject
}

export const STUDIO_SETTINGS_ID = 'pagewright-studio'
