import {styled} from 'styled-components'
import type {SectionProps} from '../../schemas/sections/registry.ts'
import {Anchor} from '../ui/navigation/anchor.tsx'
import {Block, Grid} from '../ui/primitives/block.tsx'
import {ButtonLink, QuietButton} from '../ui/primitives/buttons.tsx'
import {ItemTitle} from '../ui/primitives/heading.tsx'
import {SectionHead} from '../ui/primitives/section-head.tsx'
import {Ticked} from '../ui/primitives/tick.tsx'

const Plans = styled(Grid)`
  > li {
    display: flex;
    flex-direction: column;
    gap: 1.25rem;
    max-width: 40rem;
    padding: var(--pad);
    border: 1px solid var(--line);
    border-radius: var(--radius-m);
    background: var(--surface);
  }

  > li[data-tone] {
    border-radius: var(--radius-picture);
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem 1rem;
  }

  ul {
    display: grid;
    gap: 0.75rem;
    padding-block: 1.5rem 0.75rem;
    border-top: 1px solid var(--line);
    font-size: 1rem;
  }

  a {
    margin-top: auto;
  }
`

const Badge = styled.p`
  && {
    padding: 0.1875rem 0.625rem;
    border-radius: var(--radius-tag);
    background: var(--action);
    color: var(--on-action);
    font-size: var(--text-label);
    font-weight: 600;
  }
`

const Price = styled.p`
  color: var(--muted);

  strong {
    color: var(--ink);
    font: var(--weight-figure) clamp(2.25rem, 3.2vw, 3rem) / 1.1 var(--font-display);
    letter-spacing: calc(-0.03em * var(--tracking));
  }

  span {
    display: block;
  }

  + p {
    margin-top: -0.5rem;
    color: var(--muted);
  }
`

const Note = styled.small`
  margin-top: 1.5rem;
`

export const Pricing = (section: SectionProps['pricing']) => (
  <Block section={section}>
    <SectionHead section={section} />
    <Plans data-count={section.items.length}>
      {section.items.map(({_key, title, price, period, text, points, link, badge}) => (
        <li key={_key} data-tone={badge && 'dark'}>
          <header>
            <ItemTitle>{title}</ItemTitle>
            {badge && <Badge>{badge}</Badge>}
          </header>
          <Price>
            <strong>{price}</strong> {period && <span>{period}</span>}
          </Price>
          {text && <p>{text}</p>}
          {points.length > 0 && (
            <ul>
              {points.map((point, index) => (
                <li key={index}>
                  <Ticked text={point} />
                </li>
              ))}
            </ul>
          )}
          {link &&
            (badge ? (
              <ButtonLink link={link} />
            ) : (
              <QuietButton as={Anchor} href={link.href}>
                {link.label}
              </QuietButton>
            ))}
        </li>
      ))}
    </Plans>
    {section.note && <Note>{section.note}</Note>}
  </Block>
)
