import type * as Runtime from '../islands/hydrate.tsx'

const FRAME = 'pw-island[data-scripts]'

/** The island that an event is meant for, if it is not yet live. Its children are not part of it. */
export function sleeperAt(target: EventTarget | null) {
  const near = target instanceof Element && target.closest<HTMLElement>(`${FRAME}, pw-static`)
  return near && near.matches(`${FRAME}:not([data-awake])`) ? near : undefined
}

export const parsed = () =>
  new Promise((resolve) =>
    document.readyState === 'loading'
      ? addEventListener('DOMContentLoaded', resolve)
      : resolve(undefined),
  )

export const backOnline = () => new Promise((resolve) => addEventListener('online', resolve))

/** A browser may remember a failed import for as long as the page lives, so none is risked offline. */
async function reachable(scripts: string[]) {
  if (navigator.onLine) return
  await Promise.all(scripts.map((script) => fetch(script))).catch(
    () => navigator.onLine || backOnline(),
  )
}

/** Fetches an island's scripts and hydrates it, unless that has been done. False if it cannot be. */
export async function wake(frame: HTMLElement) {
  const {scripts = '', export: name = ''} = frame.dataset
  const addresses = scripts.split(' ')
  try {
    await reachable(addresses)
    // The runtime, the island, then all that they import, so that no file waits for another.
    const loading = Promise.all(addresses.map((address) => import(/* @vite-ignore */ address)))
    const [modules] = await Promise.all([loading, parsed()])
    const {hydrate}: typeof Runtime = modules[0]
    if (!('awake' in frame.dataset)) {
      frame.dataset.awake = ''
      delete frame.dataset.failed
      hydrate(frame, modules[1][name], modules)
    }
    // One that throws is taken off the page.
    return frame.isConnected
  } catch (error) {
    console.warn('An island did not wake:', error)
    frame.dataset.failed = ''
    return false
  }
}

export function wakeAt(target: EventTarget | null) {
  const frame = sleeperAt(target)
  // After a failure, only a tap or a key tries again.
  if (frame && !('failed' in frame.dataset)) void wake(frame)
}
