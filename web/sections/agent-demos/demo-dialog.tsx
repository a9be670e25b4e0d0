import {ArrowRight, X} from 'lucide'
import {useId} from 'react'
import {styled} from 'styled-components'
import {useSay, useWords} from '../../ui/language/reading.ts'
import {More} from '../../ui/primitives/buttons.tsx'
import {ItemTitle} from '../../ui/primitives/heading.tsx'
import {Icon} from '../../ui/primitives/icon.tsx'
import {Line, Thread, type Demo} from './thread.tsx'

const SECONDS_A_LINE = 0.9

const Dialog = styled.dialog`
  width: min(30rem, 100% - 2rem);
  max-height: calc(100dvh - 2rem);
  margin: auto;
  padding: 0.75rem;
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  background: var(--surface);
  color: var(--ink);

  &::backdrop {
    background: rgb(from var(--shade) r g b / 0.7);
  }

  header {
    display: flex;
    align-items: start;
    justify-content: space-between;
    padding-block: 0.5rem 1rem;
    padding-inline: 0.75rem 0;
  }

  header button {
    padding: 0.625rem;
  }

  /* An animation starts when its element is first shown, so opening the dialog plays it. */
  ${Thread} > * {
    display: grid;
    animation: rise var(--slow) var(--ease) backwards;
  }
`

/** A modal dialog with no script. A browser that knows no commands shows it as a popover. */
export function DemoDialog({title, lines}: Demo) {
  const id = useId()
  const [words, say] = [useWords('demo'), useSay()]
  const command = (name: string) => ({command: name, commandfor: id, popoverTarget: id})
  return (
    <>
      <More type="button" aria-haspopup="dialog" {...command('show-modal')}>
        {words.see}
        <span className="sr-only">: {title}</span>
        <Icon shape={ArrowRight} points />
      </More>
      <Dialog id={id} popover="auto" closedby="any" aria-label={say(words.name, {title})}>
        <header>
          <div>
            <ItemTitle>{title}</ItemTitle>
            <small>{words.sample}</small>
          </div>
          <button
            type="button"
            aria-label={words.close}
            popoverTargetAction="hide"
            {...command('close')}
          >
            <Icon shape={X} />
          </button>
        </header>
        <Thread>
          {lines.map((line, index) => (
            <div
              key={line._key}
              style={{animationDelay: `${(index * SECONDS_A_LINE).toFixed(1)}s`}}
            >
              <Line {...line} />
            </div>
          ))}
        </Thread>
      </Dialog>
    </>
  )
}
