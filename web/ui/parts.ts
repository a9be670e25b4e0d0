import {createContext, use, type ReactNode} from 'react'
import type {Section, SectionBase} from '../../schemas/sections/registry.ts'
import type {Link, ListedEntry} from '../../schemas/values/resolved.ts'
import type {FontFaces} from './theme/font-faces.ts'
import type {Site} from './view.ts'

/**
 * A component that takes these props, or a particular sort of them. It is written as a method, whose
 * parameter may be narrower: the model resolves each value by the definition that its component came with.
 */
export type Drawing<Props> = {draw(props: Props): ReactNode}['draw']

/** The facts and menus that every page shares. */
export type SiteFacts = Pick<
  Site,
  | 'company'
  | 'logo'
  | 'email'
  | 'phone'
  | 'phoneHref'
  | 'addressLines'
  | 'hours'
  | 'social'
  | 'footerNote'
  | 'year'
  | 'navigation'
  | 'home'
  | 'languages'
>

export interface HeaderProps {
  site: SiteFacts
  /** That of whatever stands under it. */
  tone: SectionBase['tone']
}

export interface EntryPageProps<Document = ListedEntry> {
  document: Document
  /** The page that lists it, if there is one. */
  index: Link | undefined
  /** Up to three others that are under one of its tabs. */
  related: ListedEntry[]
  /** Its sections. */
  children: ReactNode
}

/** The components and fonts that a project can choose. */
export interface Parts {
  renderSection: (section: Section) => ReactNode
  Header: Drawing<HeaderProps>
  Footer: Drawing<{site: SiteFacts}>
  fontFaces: FontFaces
  /** By document type. */
  cards: Partial<Record<string, Drawing<ListedEntry>>>
  pages: Partial<Record<string, Drawing<EntryPageProps>>>
}

/** Sections are built from ui/, so the routes here are handed the registry and do not import it. */
export const PartsContext = createContext<Parts | undefined>(undefined)

export function useParts() {
  const parts = use(PartsContext)
  if (!parts) throw new Error('Sections and <Cards> are drawn inside <App>, and not in an island.')
  return parts
}
