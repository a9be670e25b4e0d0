import {styled} from 'styled-components'
import type {SectionProps} from '../../../schemas/sections/registry.ts'
import {Block, Grid} from '../../ui/primitives/block.tsx'
import {ItemTitle} from '../../ui/primitives/heading.tsx'
import {Icon} from '../../ui/primitives/icon.tsx'
import {SectionHead} from '../../ui/primitives/section-head.tsx'
import {DemoDialog} from './demo-dialog.tsx'
import {Glimpse, Thread} from './thread.tsx'

const Cards = styled(Grid)`
  > li {
    display: flex;
    flex-direction: column;
    padding: 0.5rem 0.5rem 1.5rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-m);
    background: light-dark(var(--surface), transparent);
  }

  li > ${ItemTitle} {
    display: flex;
    align-items: center;
    gap: 0.625rem;
    margin: 1.375rem 1.125rem 0.5rem;
    font-size: 1.375rem;

    .icon {
      color: var(--link);
    }
  }

  li > p {
    margin: 0 1.125rem 0.875rem;
  }

  li > button {
    margin: auto 1.125rem 0;
  }
`

export const AgentDemos = (section: SectionProps['agentDemos']) => (
  <Block section={section}>
    <SectionHead section={section} />
    <Cards data-count={section.items.length}>
      {section.items.map((demo) => (
        <li key={demo._key}>
          <Thread aria-hidden="true">
            <Glimpse {...demo} />
          </Thread>
          <ItemTitle>
            {demo.icon && <Icon shape={demo.icon} />}
            {demo.title}
          </ItemTitle>
          {demo.text && <p>{demo.text}</p>}
          <DemoDialog {...demo} />
        </li>
      ))}
    </Cards>
  </Block>
)
