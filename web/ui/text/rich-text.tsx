import type {ComponentProps} from 'react'
import {Portable} from './portable.tsx'
import {Prose} from './prose.ts'

/** The value of a `simpleText` or `blockContent` field, in the site's type. */
export const RichText = (props: ComponentProps<typeof Portable>) => (
  <Prose>
    <Portable {...props} />
  </Prose>
)
