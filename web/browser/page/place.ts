import {listAt, valueAt} from '../../../schemas/rules/records.ts'

// Where a visitor was on a page is kept with its entry in the tab's history, as browsers keep it.

const SETTLED_MS = 200

const rows = () => [...document.querySelectorAll<HTMLDetailsElement>('main details')]

/** Notes each change of place while `isShown`, until the signal ends. */
export function keepPlace(isShown: () => boolean, signal?: AbortSignal) {
  let timer: ReturnType<typeof setTimeout> | undefined
  function note() {
    clearTimeout(timer)
    if (!isShown()) return
    const place = {top: scrollY, open: rows().map(({open}) => open)}
    history.replaceState({...history.state, place}, '')
  }
  // Safari allows only so many changes of state in a row.
  function noteSoon() {
    clearTimeout(timer)
    timer = setTimeout(note, SETTLED_MS)
  }
  const options = {capture: true, passive: true, signal}
  addEventListener('scroll', noteSoon, options)
  addEventListener('toggle', noteSoon, options)
  addEventListener('click', note, options)
  addEventListener('popstate', () => clearTimeout(timer), options)
}

/** Opens what was open, and scrolls to where the visitor was. False if nothing was noted. */
export function returnToPlace(): boolean {
  const top = valueAt(history.state, 'place', 'top')
  if (typeof top !== 'number') return false
  const open = listAt(history.state, 'place', 'open')
  const all = rows()
  if (all.length === open.length) all.forEach((row, index) => (row.open = open[index] === true))
  scrollTo(0, top)
  return true
}
