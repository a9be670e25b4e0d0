import {Check, Phone} from 'lucide'
import {styled} from 'styled-components'
import type {SectionProps} from '../../../schemas/sections/registry.ts'
import {useSay, useWords} from '../../ui/language/reading.ts'
import {Icon, IconChip} from '../../ui/primitives/icon.tsx'

export type Demo = SectionProps['agentDemos']['items'][number]

export const Thread = styled.div`
  --bubble: light-dark(var(--plain-surface), var(--plain));
  display: grid;
  grid-template-columns: minmax(0, 26rem);
  place-content: center;
  gap: 0.5rem;
  min-height: 12.5rem;
  padding: 1.125rem;
  border-radius: var(--radius-panel);
  background: var(--wash);
  font-size: var(--text-small);
  line-height: 1.3;

  [data-from] {
    max-width: 92%;
    padding: 0.625rem 0.875rem;
  }

  [data-from='customer'] {
    justify-self: start;
    border-radius: var(--radius-panel);
    border-end-start-radius: min(0.1875rem, var(--radius-xs));
    background: var(--bubble);
  }

  [data-from='agent'] {
    justify-self: end;
    border-radius: var(--radius-panel);
    border-end-end-radius: min(0.1875rem, var(--radius-xs));
    background: var(--pastel);
    color: var(--on-pastel);
    font-weight: 500;
  }

  [data-from='action'] {
    display: flex;
    justify-self: center;
    gap: 0.375rem;
    padding-block: 0.25rem;
    color: var(--link);
    font-weight: 550;
  }
`

const Call = styled.div`
  display: flex;
  align-items: center;
  gap: 4px;
  padding-block: 0.625rem;
  padding-inline: 0.625rem 1.125rem;
  border-radius: var(--radius-m);
  background: var(--bubble);

  i {
    width: 3px;
    margin-inline-start: auto;
    border-radius: var(--radius-xs);
    background: var(--link);
  }
`

const WAVE = [3, 6, 10, 5, 8, 14, 9, 4, 11, 16, 8, 5, 12, 7, 3, 9, 15, 10, 6, 4]

const Mail = styled.div`
  display: grid;
  gap: 0.5rem;
  padding: 0.875rem 1rem;
  border-radius: var(--radius-panel);
  background: var(--pastel);
  color: var(--on-pastel);

  strong {
    padding-bottom: 0.5rem;
    overflow: hidden;
    border-bottom: 1px solid rgb(from var(--on-pastel) r g b / 0.2);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
`

const Steps = styled.div`
  display: flex;
  gap: 0.5rem;
  text-align: center;

  > div {
    position: relative;
    display: grid;
    flex: 1;
    place-items: start center;
    align-content: start;
    gap: 0.625rem;
    min-width: 0;
  }

  > div + div::before {
    content: '';
    position: absolute;
    top: 1.5rem;
    inset-inline-end: calc(50% + 1.875rem);
    width: calc(100% - 3.25rem);
    border-top: 2px dotted var(--link);
  }

  > :last-child {
    --pastel: var(--accent);
    --on-pastel: var(--on-accent);
  }
`

export function Line({from, text}: Demo['lines'][number]) {
  const words = useWords('demo')
  return (
    <p data-from={from}>
      {from === 'action' && <Icon shape={Check} />}
      <span className="sr-only">{words[from]}: </span>
      {text}
    </p>
  )
}

/** The start of a conversation, drawn as its channel would show it. */
export function Glimpse({channel, lines}: Demo) {
  const [words, say] = [useWords('demo'), useSay()]
  const [asked, answered] = ['customer', 'agent'].map((who) => lines.find(({from}) => from === who))
  const actions = lines.filter(({from}) => from === 'action')
  const done = actions.at(-1)
  if (channel === 'steps' && done) {
    return (
      <Steps>
        {actions.slice(0, 3).map(({_key, text}) => (
          <div key={_key}>
            <IconChip shape={Check} />
            {text}
          </div>
        ))}
      </Steps>
    )
  }
  return (
    <>
      {channel === 'call' && (
        <Call>
          <IconChip shape={Phone} />
          {WAVE.map((height, index) => (
            <i key={index} style={{height: height * 2}} />
          ))}
        </Call>
      )}
      {channel === 'mail' ? (
        <Mail>
          <strong>{say(words.reply, {text: asked?.text ?? ''})}</strong>
          {answered?.text}
        </Mail>
      ) : (
        [channel !== 'call' && asked, answered].map(
          (line) => line && <Line key={line._key} {...line} />,
        )
      )}
      {done && <Line {...done} />}
    </>
  )
}
