import {styled} from 'styled-components'
import type {SectionProps} from '../../schemas/sections/registry.ts'
import {Block} from '../ui/primitives/block.tsx'
import {ItemTitle} from '../ui/primitives/heading.tsx'
import {Icon} from '../ui/primitives/icon.tsx'
import {SectionHead, Split} from '../ui/primitives/section-head.tsx'
import {TagList, Tags} from '../ui/primitives/tags.tsx'

const Groups = styled.ul`
  align-self: start;
  border-bottom: 1px solid var(--line);

  > li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.875rem 1rem;
    padding-block: 1.375rem;
    border-top: 1px solid var(--line);
  }

  ${ItemTitle} {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    width: 12.5rem;
    font-size: var(--text-h4);
  }

  .icon {
    color: var(--emphasis);
  }

  ${TagList} {
    flex: 1 1 20rem;

    li {
      padding: 0.5rem 0.875rem;
      border-radius: var(--radius-tag);
      background: var(--pastel);
      color: var(--on-pastel);
      font-size: var(--text-small);
    }
  }
`

export const Technologies = (section: SectionProps['technologies']) => (
  <Block section={section}>
    <Split>
      <SectionHead section={section} />
      <Groups data-count={section.items.length}>
        {section.items.map(({_key, title, icon, tags}) => (
          <li key={_key}>
            <ItemTitle>
              {icon && <Icon shape={icon} />}
              {title}
            </ItemTitle>
            <Tags tags={tags} />
          </li>
        ))}
      </Groups>
    </Split>
  </Block>
)
