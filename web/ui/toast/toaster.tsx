import {Check, CircleAlert, X} from 'lucide'
import {flushSync} from 'react-dom'
import {createRoot} from 'react-dom/client'
import {toast, Toaster} from 'sonner'
import {styled} from 'styled-components'
import type {Words} from '../../../schemas/languages/catalogues/en.ts'
import {Chip, Icon, IconChip} from '../primitives/icon.tsx'
import type {Toast} from './show-toast.ts'
import 'sonner/dist/styles.css'

const ID = 'toasts'

const Card = styled.div`
  --pastel: var(--accent);
  --on-pastel: var(--on-accent);
  display: flex;
  align-items: start;
  gap: 0.875rem;
  width: min(30rem, 100vw - 2rem);
  padding: 1rem;
  border: 1px solid var(--line);
  border-radius: var(--radius-panel);
  background: var(--surface);
  box-shadow: var(--shadow);
  font-family: var(--font-text);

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

function mountOnce(label: string) {
  if (document.getElementById(ID)) return
  const container = Object.assign(document.createElement('div'), {id: ID})
  const root = createRoot(document.body.appendChild(container))
  flushSync(() =>
    root.render(
      <Toaster
        position={document.dir === 'rtl' ? 'bottom-right' : 'bottom-left'}
        containerAriaLabel={label}
        visibleToasts={3}
        duration={4000}
        gap={14}
      />,
    ),
  )
}

/** Shows one toast at a time: a new one takes the place of the last. */
export function show({title, text}: Toast, words: Words['common']) {
  const destructive = title === undefined
  mountOnce(words.notices)
  toast.dismiss()
  toast.custom((id) => (
    <Card data-destructive={destructive}>
      <IconChip shape={destructive ? CircleAlert : Check} />
      <p>
        <strong>{title ?? words.error}</strong>
        <small>{text}</small>
      </p>
      <button type="button" aria-label={words.dismiss} onClick={() => toast.dismiss(id)}>
        <Icon shape={X} />
      </button>
    </Card>
  ))
}
