import {styled} from 'styled-components'
import type {SectionProps} from '../../schemas/sections/registry.ts'
import {useWords} from '../ui/language/reading.ts'
import {Block} from '../ui/primitives/block.tsx'
import {ItemTitle} from '../ui/primitives/heading.tsx'
import {SectionHead} from '../ui/primitives/section-head.tsx'
import {Ticked} from '../ui/primitives/tick.tsx'
import {TABLET_UP} from '../ui/theme/screens.ts'

const Pairs = styled.ul`
  > li {
    display: grid;
    align-items: center;
    gap: 1rem 3rem;
    padding-block: 1.5rem;
    border-top: 1px solid var(--line);
  }

  ${ItemTitle} + p {
    margin-top: 0.375rem;
  }

  li > p {
    padding: 1.5rem;
    border-radius: var(--radius-picture);
    background: var(--plate);
    font-size: 1.125rem;
  }

  ${TABLET_UP} {
    > li {
      grid-template-columns: minmax(0, 5fr) minmax(0, 7fr);
    }
  }
`

export function Solutions(section: SectionProps['solutions']) {
  const words = useWords('sections')
  return (
    <Block section={section}>
      <SectionHead section={section} />
      <Pairs data-count={section.items.length}>
        {section.items.map(({_key, title, text, solution}) => (
          <li key={_key}>
            <div>
              <ItemTitle>{title}</ItemTitle>
              {text && <p>{text}</p>}
            </div>
            <p>
              <span className="sr-only">{words.solution} </span>
              <Ticked text={solution} />
            </p>
          </li>
        ))}
      </Pairs>
    </Block>
  )
}
