import type {ComponentType} from 'react'
import {ReadingContext, type Reading} from '../language/reading.ts'
import {OpensPage} from '../primitives/opens-page.ts'

/** What an island's frame carries to the browser, as JSON. */
export interface IslandData<Props> {
  props: Props
  opensPage: boolean
  reading: Reading
  /** Prefixes the ids from `useId`, so that two islands share none. */
  prefix: string
  /** The HTML of its children, or true if that already stands in the frame. */
  slot?: string | true
}

/** The root of an island. Server and browser both render this, so their ids and markup agree. */
export function IslandRoot<Props extends object>({
  Component,
  props,
  opensPage,
  reading,
  slot,
}: Pick<IslandData<Props>, 'props' | 'opensPage' | 'reading'> & {
  Component: ComponentType<Props>
  slot?: string
}) {
  const children = slot !== undefined && {
    children: <pw-static dangerouslySetInnerHTML={{__html: slot}} suppressHydrationWarning />,
  }
  return (
    <OpensPage value={opensPage}>
      <ReadingContext value={reading}>
        <Component {...props} {...children} />
      </ReadingContext>
    </OpensPage>
  )
}
