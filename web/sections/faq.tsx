import {styled} from 'styled-components'
import type {SectionProps} from '../../schemas/sections/registry.ts'
import {Block} from '../ui/primitives/block.tsx'
import {Disclosure} from '../ui/primitives/disclosure.tsx'
import {SectionHead, Split} from '../ui/primitives/section-head.tsx'
import {Portable} from '../ui/text/portable.tsx'
import {Prose} from '../ui/text/prose.ts'

const Answer = styled(Prose)`
  max-width: 37rem;
  color: var(--muted);
`

export function Faq(section: SectionProps['faq']) {
  return (
    <Block section={section}>
      <Split>
        <SectionHead section={section} />
        <div>
          {section.items.map(({_key, question, answer}, index) => (
            <Disclosure key={_key} summary={question} startsOpen={index === 0}>
              <Answer>
                <Portable value={answer} />
              </Answer>
            </Disclosure>
          ))}
        </div>
      </Split>
    </Block>
  )
}
