import {QUERY_EVENT} from '../../ui/lists/query-event.ts'
import {wakeAt} from './wake.ts'

const ON_SCREEN = 0.9

function storedKeys() {
  try {
    return [localStorage, sessionStorage].flatMap(Object.keys)
  } catch {
    return []
  }
}

const marked = (mark: string) => document.querySelectorAll<HTMLElement>(`[${mark}]`)
const wakeAll = (need: string) => marked(`data-wake=${need}`).forEach(wakeAt)

/** Wakes an island when the visitor reaches for it. */
export function wakeOnIntent() {
  for (const type of ['pointerover', 'focusin'])
    addEventListener(type, ({target}) => wakeAt(target), true)
}

/** Wakes the islands that have a need of their own. See `IslandOptions`. */
export function wakeOnNeed() {
  const {search} = location
  wakeAll('load')
  addEventListener('scroll', () => wakeAll('scroll'), {once: true})
  for (const type of ['popstate', QUERY_EVENT])
    addEventListener(type, () => location.search !== search && wakeAll('query'))

  const screen = new IntersectionObserver(
    (entries) =>
      entries.forEach(({target, intersectionRatio, intersectionRect}) => {
        if (intersectionRatio >= ON_SCREEN || intersectionRect.height > innerHeight / 2)
          wakeAt(target)
      }),
    {threshold: [0.1, 0.3, 0.6, ON_SCREEN]},
  )
  // A frame has no box of its own.
  for (const each of marked('data-wake=view'))
    for (const box of each.matches('pw-island') ? each.children : [each]) screen.observe(box)

  for (const each of marked('data-stored'))
    if (storedKeys().some((key) => key.startsWith(each.dataset.stored ?? ''))) wakeAt(each)
}
