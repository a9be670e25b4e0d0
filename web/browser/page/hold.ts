// What a visitor does to an island before it is live is held, and done once when it is.
import {NOTICE_ID} from '../../ui/view.ts'
import {heldFrom, type Held} from './held.ts'
import {backOnline, sleeperAt, wake} from './wake.ts'

/** After this long, a link or a form is left to the browser. */
const PATIENCE_MS = 4000
/** Offline, the scripts come from the browser's cache at once, or not at all. */
const OFFLINE_PATIENCE_MS = 300

function say(trouble?: 'slow' | 'offline' | 'failed') {
  const notice = document.getElementById(NOTICE_ID)
  if (!notice) return
  notice.togglePopover(Boolean(trouble))
  notice.role = trouble ? 'alert' : null
  notice.textContent = (trouble && notice.dataset[trouble]) ?? ''
}

export function holdUntilAwake() {
  const queues = new Map<HTMLElement, Held[]>()
  let isReplaying = false

  function replay({target, again}: Held) {
    // The first half of a double tap may have taken it away.
    if (!target.isConnected) return
    isReplaying = true
    again()
    isReplaying = false
  }

  /** The browser does the last thing that it can do alone. If there is none, the visitor is told. */
  function doWithout(queue: Held[], trouble: 'slow' | 'failed') {
    const last = queue.findLast(({kind, target}) => kind === 'load' && target.isConnected)
    if (queue.length === 0) return
    if (!navigator.onLine) say('offline')
    else if (queue.every(({kind}) => kind === 'quiet')) say()
    else if (!last) say(trouble)
    else {
      queue.length = 0
      replay(last)
    }
  }

  async function hold(frame: HTMLElement, held: Held) {
    const queue = queues.get(frame) ?? []
    queues.set(frame, queue)
    queue.push(held)
    const timer = navigator.onLine
      ? setTimeout(() => held.kind === 'quiet' || doWithout(queue, 'slow'), PATIENCE_MS)
      : setTimeout(() => doWithout(queue, 'slow'), OFFLINE_PATIENCE_MS)
    let isAwake = await wake(frame)
    clearTimeout(timer)
    while (!isAwake && !navigator.onLine) {
      say('offline')
      await backOnline()
      isAwake = await wake(frame)
    }
    if (!isAwake) return doWithout(queue.splice(0), 'failed')
    say()
    // In turns, so that each meets the page as the one before it left it.
    for (const each of queue.splice(0)) await Promise.resolve(replay(each))
  }

  function onEvent(event: Event) {
    const frame = sleeperAt(event.target)
    const held = frame && !isReplaying && heldFrom(event)
    if (held) void hold(frame, held)
  }

  for (const type of ['click', 'submit', 'keydown', 'input']) addEventListener(type, onEvent, true)
  // Back brings the page out of the browser's cache, and what was held must not act then.
  addEventListener('pagehide', () => {
    for (const queue of queues.values()) queue.length = 0
    say()
  })
}
