import {use} from 'react'
import {styled} from 'styled-components'
import type {SectionProps} from '../../schemas/sections/registry.ts'
import {Block, Grid} from '../ui/primitives/block.tsx'
import {OpensPage} from '../ui/primitives/opens-page.ts'
import {Icon, IconChip} from '../ui/primitives/icon.tsx'
import {Image} from '../ui/primitives/image.tsx'
import {DESKTOP} from '../ui/theme/screens.ts'

const Strip = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 1.25rem 3rem;
  padding-block: 2rem;
  color: var(--muted);

  > :is(h1, h2) {
    font: 400 var(--text-small) / 1.3 var(--font-text);
  }

  ul {
    display: flex;
    flex: 1 1 40rem;
    flex-wrap: wrap;
    gap: 1rem 1.5rem;
  }

  li {
    display: flex;
    flex: 1 0 max(8rem, 26%);
    align-items: center;
    gap: 0.5rem;
    font: 1.125rem / 1.2 var(--font-display);
    font-weight: 600;
    letter-spacing: calc(-0.02em * var(--tracking));
  }

  li:nth-child(3n + 2) {
    font-weight: 400;
  }

  img {
    width: auto;
    height: 2rem;
    object-fit: contain;
  }

  ${DESKTOP} {
    > :is(h1, h2) {
      max-width: 11rem;
    }

    ul {
      flex-basis: auto;
      justify-content: space-between;
    }

    li {
      flex: none;
    }
  }
`

const Badges = styled.div`
  > :is(h1, h2) {
    margin-bottom: 1.5rem;
    font-size: var(--text-h3);
  }

  li {
    display: flex;
    align-items: center;
    gap: 1rem;
    padding: 1.25rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-m);
    line-height: 1.35;
  }

  img {
    width: 3rem;
    height: 3rem;
    object-fit: contain;
  }
`

export function Logos(section: SectionProps['logos']) {
  const {heading, items, layout} = section
  const Title = use(OpensPage) ? 'h1' : 'h2'
  const title = heading && <Title>{heading}</Title>
  return (
    <Block section={section} flush={layout === 'strip'}>
      {layout === 'strip' ? (
        <Strip>
          {title}
          <ul>
            {items.map(({_key, title: name, icon, image}) => (
              <li key={_key}>
                {image ? (
                  <Image picture={{...image, alt: name}} sizes="10rem" />
                ) : (
                  icon && <Icon shape={icon} />
                )}
                {!image && name}
              </li>
            ))}
          </ul>
        </Strip>
      ) : (
        <Badges>
          {title}
          <Grid data-count={items.length}>
            {items.map(({_key, title: name, text, icon, image}) => (
              <li key={_key}>
                {image ? <Image picture={image} sizes="3rem" /> : <IconChip shape={icon} />}
                <p>
                  <strong>{name}</strong>
                  {text && <small>{text}</small>}
                </p>
              </li>
            ))}
          </Grid>
        </Badges>
      )}
    </Block>
  )
}
