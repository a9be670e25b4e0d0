import {styled} from 'styled-components'
import type {SectionProps} from '../../schemas/sections/registry.ts'
import {Block} from '../ui/primitives/block.tsx'
import {Buttons} from '../ui/primitives/buttons.tsx'
import {Lead, PageHeading} from '../ui/primitives/heading.tsx'
import {Image} from '../ui/primitives/image.tsx'
import {DESKTOP} from '../ui/theme/screens.ts'

const Plate = styled.div`
  position: relative;
  overflow: hidden;
  border-radius: var(--radius-feature);

  > div {
    position: relative;
    z-index: 1;
    padding: clamp(2rem, 6vw, 5.5rem) clamp(1.5rem, 6vw, 5.5rem);
  }

  ${Lead} {
    max-width: 30rem;
  }

  img:where(:not([data-cut-out])) {
    width: 100%;
    aspect-ratio: 3 / 2;
    object-fit: cover;
  }

  img[data-cut-out] {
    width: min(100%, 26rem);
    margin-block: -1rem 0;
    margin-inline: auto 0;
  }

  ${DESKTOP} {
    > div:has(+ img) {
      width: 58%;
    }

    > div:has(+ [data-cut-out]) {
      width: 74%;
    }

    img {
      position: absolute;
      inset-inline-end: 0;
      bottom: 0;
      width: 42%;
      height: 100%;
    }

    img[data-cut-out] {
      width: 42%;
      height: auto;
      max-height: 100%;
      object-fit: contain;
      object-position: var(--end) bottom;
    }
  }
`

export function CallToAction(section: SectionProps['callToAction']) {
  const {heading, highlight, intro, buttons, image} = section
  return (
    <Block section={section}>
      <Plate data-tone="accent">
        <div>
          <PageHeading heading={heading} highlight={highlight} />
          {intro && <Lead>{intro}</Lead>}
          <Buttons links={buttons} />
        </div>
        {image && <Image picture={image} sizes="(min-width: 64rem) 34rem, min(90vw, 26rem)" />}
      </Plate>
    </Block>
  )
}
