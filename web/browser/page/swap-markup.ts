// Only while developing. A component that is no island is not in the browser, so it cannot be
// swapped there: the page's HTML is fetched again.
import {DATA_ID, ROOT_ID} from '../../ui/view.ts'
import {wakeOnNeed} from './needs.ts'

const SERVER_STYLES = 'style[data-styled]:not([data-styled=active])'
const framesIn = (root: Element) => [...root.querySelectorAll<HTMLElement>('[data-island]')]

export async function swapMarkup() {
  if (document.getElementById(DATA_ID)) return
  const html = await (await fetch(location.href)).text()
  const fresh = new DOMParser().parseFromString(html, 'text/html')
  const [root, freshRoot] = [document, fresh].map((each) => each.getElementById(ROOT_ID))
  // The source has an error, which the page will show.
  if (!root || !freshRoot) return location.reload()

  // A live island has been swapped in place, and keeps its state.
  const live = framesIn(root).filter(({dataset}) => 'awake' in dataset)
  for (const frame of framesIn(freshRoot))
    frame.replaceWith(live.find(({dataset}) => dataset.island === frame.dataset.island) ?? frame)
  for (const style of document.querySelectorAll(SERVER_STYLES)) style.remove()
  document.head.append(...fresh.querySelectorAll(SERVER_STYLES))
  root.replaceChildren(...freshRoot.childNodes)
  wakeOnNeed()
}
