/** Controls that do their work with no script, at once. */
const NATIVE =
  'a[href]:not([data-live]), label, summary, select, textarea, [popovertarget], [commandfor], ' +
  'input:not([type=submit], [type=button])'
const CONTROL = 'a[href], button, input, [role], [tabindex]:not([tabindex="-1"])'

export interface Held {
  /**
   * `load`: the browser can do it alone, by loading a page. `tap`: only the island can.
   * `quiet`: nothing may be waiting on it, as with a key or a tap on plain text.
   */
  kind: 'load' | 'tap' | 'quiet'
  target: Element
  again: () => void
}

function heldClick(event: MouseEvent, target: Element): Held | undefined {
  const link = target.closest('a[href]')
  const opensElsewhere = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey
  if (target.closest(NATIVE) || (link && opensElsewhere)) return undefined
  event.preventDefault()
  const button = target.closest<HTMLButtonElement>('button, input')
  const loads = link ?? (button?.type === 'submit' && button.form)
  return {
    target,
    kind: loads ? 'load' : target.closest(CONTROL) ? 'tap' : 'quiet',
    again: () => target.dispatchEvent(new MouseEvent('click', event)),
  }
}

/** Stops an event that needs its island, and gives the means to do it again. */
export function heldFrom(event: Event): Held | undefined {
  const {target} = event
  if (!(target instanceof Element)) return undefined
  if (event instanceof MouseEvent) return heldClick(event, target)
  // A key is not stopped. What it types is the browser's doing, which a copy does not repeat.
  if (event instanceof KeyboardEvent)
    return {
      kind: 'quiet',
      target,
      again: () => target.dispatchEvent(new KeyboardEvent('keydown', event)),
    }
  // The field itself keeps what was entered, and hydration announces it.
  if (event.type === 'input') return {kind: 'quiet', target, again: () => {}}
  if (!(event instanceof SubmitEvent && target instanceof HTMLFormElement)) return undefined
  event.preventDefault()
  return {kind: 'load', target, again: () => target.requestSubmit(event.submitter)}
}
