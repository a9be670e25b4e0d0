import {styled} from 'styled-components'
import type {SectionProps} from '../../schemas/sections/registry.ts'
import {Block, Grid} from '../ui/primitives/block.tsx'
import {MoreLink} from '../ui/primitives/buttons.tsx'
import {Figure} from '../ui/primitives/figure.tsx'
import {ItemTitle} from '../ui/primitives/heading.tsx'
import {SectionHead} from '../ui/primitives/section-head.tsx'

const Plates = styled(Grid)`
  --figure: clamp(3rem, 2rem + 3.5vw, 5rem);

  > li {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.625rem;
    padding: var(--pad);
    border-radius: var(--radius-m);
    background: var(--plate);
  }

  > li:first-child {
    border-radius: var(--radius-lead);
  }

  small {
    margin-bottom: 1.5rem;
  }

  a {
    margin-top: auto;
  }
`

export const Results = (section: SectionProps['results']) => (
  <Block section={section}>
    <SectionHead section={section} />
    <Plates data-count={section.items.length}>
      {section.items.map(({_key, figure, title, text, client, link}) => (
        <li key={_key}>
          {client && <small>{client}</small>}
          <Figure value={figure} />
          <ItemTitle>{title}</ItemTitle>
          {text && <p>{text}</p>}
          {link && <MoreLink link={link} card={client ?? title} />}
        </li>
      ))}
    </Plates>
  </Block>
)
