import {use, type ComponentType, type ReactNode} from 'react'
import type {WordGroup} from '../language/reading.ts'
import {OpensPage} from '../primitives/opens-page.ts'
import {FrameContext} from './frame-context.ts'

/** What the parts that a project may draw in an island need, besides the common words. */
export const IN_EXPORTED_PARTS: WordGroup[] = ['media']

export interface IslandOptions {
  /**
   * A pointer, the focus or a key wakes every island. This adds a need of its own:
   * - `view`: it has come on screen
   * - `scroll`: the visitor has begun to scroll
   * - `query`: the address's query has changed with no page load
   * - `load`: at once
   */
  wake?: 'view' | 'scroll' | 'query' | 'load'
  /** It also wakes at once if the browser's storage has a key that starts with this. */
  stored?: string
  /** For Pagewright's own: the groups of the catalogue that it uses. Only those are sent. */
  words?: WordGroup[]
}

/**
 * Marks a component as live: it is rendered with the page, and hydrated alone when it is wanted.
 * Call it at the top level of a file, all of which is then sent to the browser. Its props must be
 * plain data. Its `children` stay on the server, and arrive as finished HTML.
 */
export function island<Props extends object>(
  Component: ComponentType<Props>,
  {wake, stored, words = IN_EXPORTED_PARTS}: IslandOptions = {},
) {
  const marks = {'data-wake': wake, 'data-stored': stored}

  function Island(props: Props): ReactNode {
    const frame = use(FrameContext)
    const opensPage = use(OpensPage)
    if (frame) return frame({Component, source: Island.source, props, opensPage, marks, words})
    // Inside another island, and in the Studio's preview, it is live along with all around it.
    return (
      <pw-island {...marks}>
        <Component {...props} />
      </pw-island>
    )
  }
  Island.Component = Component
  /** The file and the export that the browser finds it under. The build fills this in. */
  Island.source = ''
  return Island
}
