import {styled} from 'styled-components'
import type {SectionProps} from '../../schemas/sections/registry.ts'
import {Block} from '../ui/primitives/block.tsx'
import {ItemTitle} from '../ui/primitives/heading.tsx'
import {Image} from '../ui/primitives/image.tsx'
import {SectionHead} from '../ui/primitives/section-head.tsx'
import {DESKTOP} from '../ui/theme/screens.ts'

const People = styled.ul`
  display: grid;
  grid-template-columns: repeat(var(--cols, 2), minmax(0, 1fr));
  gap: 2.75rem var(--gap);

  ${ItemTitle} {
    margin-top: 1.125rem;
  }

  strong {
    display: block;
    margin: 0.125rem 0 0.375rem;
    color: var(--link);
    font-weight: 550;
  }

  p {
    max-width: 20rem;
    font-size: 1rem;
  }

  ${DESKTOP} {
    --cols: 3;

    &:is([data-count='4'], [data-count='7'], [data-count='8']) {
      --cols: 4;
    }
  }
`

// A photograph fills the plate. A cut-out portrait shows the pale sun behind it.
const Plate = styled.div`
  display: grid;
  place-items: center;
  aspect-ratio: 8 / 7;
  overflow: hidden;
  border-radius: var(--leaf-l);
  background: radial-gradient(circle closest-side, #fff8 99.5%, #0000) 50% 70% / 84% 84% no-repeat
    var(--pastel);
  color: var(--fern-900);
  font: 450 var(--text-h1) var(--font-display);

  img {
    width: 100%;
    aspect-ratio: 8 / 7;
    object-fit: cover;
    object-position: top;
  }
`

export const Team = (section: SectionProps['team']) => (
  <Block section={section}>
    <SectionHead section={section} />
    <People data-count={section.people.length}>
      {section.people.map(({_id, name, role, bio, image}) => (
        <li key={_id}>
          <Plate aria-hidden={!image}>
            {image ? (
              <Image picture={image} sizes="(min-width: 64rem) 26rem, 45vw" />
            ) : (
              Array.from(name.trim())[0]
            )}
          </Plate>
          <ItemTitle>{name}</ItemTitle>
          {role && <strong>{role}</strong>}
          {bio && <p>{bio}</p>}
        </li>
      ))}
    </People>
  </Block>
)
