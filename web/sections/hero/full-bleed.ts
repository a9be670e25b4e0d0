import {styled} from 'styled-components'
import {Block, Wrap} from '../../ui/primitives/block.tsx'
import {DESKTOP, PHONE} from '../../ui/theme/screens.ts'

/** White on this has a contrast of 4.7, even where the photograph is white. */
const SCRIM = 'rgb(0 0 0 / 0.55)'

/** Stops that ease out, since the eye finds the edges of a straight gradient. */
const fading = (to: string, over: string) =>
  `linear-gradient(to ${to}, ${[0, 0.05, 0.2, 0.5, 0.8, 0.95, 1].map((alpha, step) => `rgb(0 0 0 / ${alpha}) calc(${over} * ${step} / 6)`).join()})`

/** The scrim belongs to the text, so it is as large as the text needs, and leaves the rest clear. */
export const FullBleed = styled(Block)`
  position: relative;
  isolation: isolate;

  > ${Wrap} {
    display: grid;
    align-items: end;
    min-height: min(88svh - var(--header), 54rem);
  }

  img {
    position: absolute;
    inset: 0;
    z-index: -1;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }

  [data-tone='dark'] {
    position: relative;
    margin-top: 16rem;
    padding-bottom: var(--stack);
    background: none;
  }

  @media screen {
    background: var(--deep);

    [data-tone='dark'] {
      --ink: #fff;
      --muted: #fff;
      --emphasis: #fff;
      --highlight: #fff;
      --wash: rgb(0 0 0 / 0.25);
    }

    [data-tone='dark']::before {
      content: '';
      position: absolute;
      inset: -12rem -100vw 0;
      z-index: -1;
      background: ${SCRIM};
      mask: ${fading('bottom', '12rem')};
      pointer-events: none;
    }
  }

  /* Here the text would cover the subject, so the photograph ends under its first lines. */
  ${PHONE} {
    img {
      height: min(100%, 30rem);
      mask: ${fading('top', '9rem')};
    }

    [data-tone='dark'] {
      margin-top: 23rem;
    }

    [data-tone='dark']::before {
      top: -7rem;
      mask: ${fading('bottom', '7rem')};
    }
  }

  ${DESKTOP} {
    [data-tone='dark'] {
      justify-self: start;
      max-width: 44rem;
      margin-top: var(--section);
    }

    [data-tone='dark']::before {
      inset-block: -100rem 0;
      inset-inline: -100vw -24rem;
      mask: ${fading('var(--start)', '24rem')};
    }
  }
`
