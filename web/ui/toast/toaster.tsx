// A library for this would take the blog over its script budget.
import {Check, CircleAlert, X} from 'lucide'
import {useEffect, useState} from 'react'
import {createRoot} from 'react-dom/client'
import {styled} from 'styled-components'
import type {Words} from '../../../schemas/languages/catalogues/en.ts'
import {Chip, Icon, IconChip} from '../primitives/icon.tsx'
import type {Toast} from './show-toast.ts'

const ID = 'toasts'
const SHOWN_MS = 4000

const Card = styled.div`
  --pastel: var(--accent);
  --on-pastel: var(--on-accent);
  position: fixed;
  z-index: 20;
  bottom: 1rem;
  inset-inline-start: 1rem;
  display: flex;
  align-items: start;
  gap: 0.875rem;
  width: min(30rem, 100vw - 2rem);
  padding: 1rem;
  border: 1px solid var(--line);
  border-radius: var(--radius-panel);
  background: var(--surface);
  box-shadow: var(--shadow);
  animation: rise var(--slow) var(--ease);

  &[data-destructive='true'] {
    --pastel: var(--danger);
    --on-pastel: var(--surface);
    border-color: var(--danger);
  }

  ${Chip} {
    width: 2.5rem;
    height: 2.5rem;
  }

  button {
    margin-inline-start: auto;
    padding: 0.25rem;
  }
`

interface ToasterProps extends Toast {
  words: Words['common']
  onGone: () => void
}

function Toaster({title, text, words, onGone}: ToasterProps) {
  // A screen reader announces what arrives in a region that is already there.
  const [isShown, setShown] = useState(false)
  const [isHeld, setHeld] = useState(false)
  useEffect(() => {
    if (isHeld) return undefined
    const timer = isShown ? setTimeout(onGone, SHOWN_MS) : setTimeout(() => setShown(true))
    return () => clearTimeout(timer)
  }, [isShown, isHeld, onGone])

  const [hold, release] = [() => setHeld(true), () => setHeld(false)]
  return (
    <section aria-label={words.notices} aria-live="polite">
      {isShown && (
        <Card data-destructive={!title} onPointerEnter={hold} onPointerLeave={release}>
          <IconChip shape={title ? Check : CircleAlert} />
          <p>
            <strong>{title ?? words.error}</strong>
            <small>{text}</small>
          </p>
          <button
            type="button"
            aria-label={words.dismiss}
            onClick={onGone}
            onFocus={hold}
            onBlur={release}
          >
            <Icon shape={X} />
          </button>
        </Card>
      )}
    </section>
  )
}

/** Shows one toast at a time: a new one takes the place of the last. */
export function show(toast: Toast, words: Words['common']) {
  document.getElementById(ID)?.dispatchEvent(new Event('close'))
  const container = Object.assign(document.createElement('div'), {id: ID})
  const root = createRoot(document.body.appendChild(container))
  function remove() {
    root.unmount()
    container.remove()
  }
  container.addEventListener('close', remove)
  root.render(<Toaster {...toast} words={words} onGone={remove} />)
}
