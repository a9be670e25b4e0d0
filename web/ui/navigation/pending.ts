import {createContext} from 'react'
import {SLUG_PREFIXES} from '../../../schemas/rules/paths.ts'

/** An address that has kept the visitor waiting. */
export interface Pending {
  pathname: string
  failed: boolean
}

export const PendingContext = createContext<Pending | undefined>(undefined)

export function blogPartOf(pathname: string) {
  if (pathname === SLUG_PREFIXES.post) return 'list'
  return pathname.startsWith(`${SLUG_PREFIXES.post}/`) ? 'post' : 'other'
}

export const LOAD_FAILURES = {
  list: 'Failed to load blog posts. Please try again later.',
  post: 'Failed to load the blog post. Please try again later.',
  other: 'Failed to load the page. Please try again later.',
}
