import {styled} from 'styled-components'
import {Block, Halves} from '../../ui/primitives/block.tsx'
import {PageHeading} from '../../ui/primitives/heading.tsx'
import {DESKTOP} from '../../ui/theme/screens.ts'

/** A very large headline. A cut-out stands on the lower edge, and a photograph has a frame. */
export const Banner = styled(Block)`
  border-bottom: 1px solid var(--line);

  ${Halves} {
    gap: 0;

    > div {
      position: relative;
      padding-block: var(--stack) 1.5rem;
    }

    > div:only-child {
      padding-bottom: var(--section);
    }
  }

  ${PageHeading} {
    font-size: min(var(--text-hero), 13vw);
    line-height: calc(0.96 * var(--leading));
    letter-spacing: calc(-0.04em * var(--tracking));
  }

  [data-cut-out] {
    justify-self: center;
    width: min(100%, 40rem);
  }

  img:not([data-cut-out]) {
    width: 100%;
    margin-block: 1rem var(--stack);
    aspect-ratio: 6 / 5;
    border-radius: var(--radius-feature);
    object-fit: cover;
  }

  ${DESKTOP} {
    ${Halves} > div {
      width: 108%;
      padding-block: 4rem 4.5rem;
    }

    ${PageHeading} {
      font-size: min(var(--text-hero), 7.2vw);
    }

    img:not([data-cut-out]) {
      justify-self: end;
      width: 84%;
      margin-block: var(--stack);
      aspect-ratio: 9 / 10;
    }

    [data-cut-out] {
      place-self: end start;
      width: 106%;
      max-width: none;
      margin-top: 0.5rem;
    }
  }
`
