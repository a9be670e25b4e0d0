import type {ReactNode} from 'react'
import {styled} from 'styled-components'
import type {SectionBase} from '../../../schemas/sections/registry.ts'
import {foreign} from '../language/reading.ts'
import {DESKTOP, TABLET_UP} from '../theme/screens.ts'

export const Wrap = styled.div`
  width: min(100% - 2 * var(--gutter), var(--page));
  margin-inline: auto;
`

/** A section that is an island as a whole stands in a frame, and so may its neighbour. */
const afterTheSameTone = ['plain', 'tinted', 'dark']
  .map((tone) => {
    const band = `[data-tone='${tone}']`
    const before = `:is(${band}:not([data-flush]), pw-island:has(> ${band}:not([data-flush])))`
    return `${before} + &${band}, ${before} + pw-island > &${band}`
  })
  .join()

const Band = styled.section`
  padding-block: var(--section);
  overflow: clip;
  scroll-margin-top: -1.5rem;

  &:first-child:where(:not(pw-island:not(:first-child) > *)) {
    padding-top: var(--stack);
  }

  /* Neighbours of one tone share a single gap, whatever order an editor chooses. */
  ${afterTheSameTone} {
    padding-top: 0;
    scroll-margin-top: 1.5rem;
  }

  &&&[data-flush] {
    padding-block: 0;
  }
`

export interface BlockProps {
  section: Pick<SectionBase, 'tone' | 'anchor' | 'edit' | 'writtenIn'>
  /** For content that brings its own space above and below. */
  flush?: boolean
  className?: string
  children: ReactNode
}

/** The full-width band that every section stands on. */
export function Block({section, flush, className, children}: BlockProps) {
  return (
    <Band
      id={section.anchor}
      data-tone={section.tone}
      data-sanity={section.edit}
      data-flush={flush || undefined}
      className={className}
      {...foreign(section.writtenIn)}
    >
      <Wrap>{children}</Wrap>
    </Band>
  )
}

/** A list whose rows always fill: five is 3 + 2, seven is 4 + 3. Give it `data-count`. */
export const Grid = styled.ul`
  --cols: 1;
  --column-gap: var(--gap);
  display: flex;
  flex-wrap: wrap;
  gap: var(--row-gap, var(--gap)) var(--column-gap);

  > li {
    flex: 1 1 calc(100% / var(--cols) - var(--column-gap));
    min-width: 0;
  }

  ${TABLET_UP} {
    --cols: 2;
  }

  ${DESKTOP} {
    --cols: 3;

    &:is([data-count='4'], [data-count='7'], [data-count='8']) {
      --cols: 4;
    }
  }
`

/** Two equal columns on a wide screen. */
export const Halves = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--stack) 4rem;

  ${DESKTOP} {
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 1fr);
    align-items: center;
  }
`
