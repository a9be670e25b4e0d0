import {styled} from 'styled-components'
import type {SectionProps} from '../../schemas/sections/registry.ts'
import {Block} from '../primitives/block.tsx'
import {Disclosure} from '../primitives/disclosure.tsx'
import {SectionHead, Split} from '../primitives/section-head.tsx'
import {Portable} from '../text/portable.tsx'
import {Prose} from '../text/prose.ts'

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
