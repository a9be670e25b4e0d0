import type {ComponentType} from 'react'
import {flushSync} from 'react-dom'
import {hydrateRoot} from 'react-dom/client'
import {IslandRoot, type IslandData} from '../../ui/islands/island-root.tsx'
import {noteEntries} from './entered.ts'

/** Makes a frame live. It does so in one go, so that nothing can be typed or tapped halfway. */
export function hydrate(
  frame: HTMLElement,
  {Component}: {Component: ComponentType<object>},
  modules: Record<string, unknown>[],
) {
  const {prefix, slot, ...data}: IslandData<object> = JSON.parse(
    frame.dataset.island ?? '',
    (_key, value) =>
      // A card is sent as the place of its script among the frame's, and its name there.
      value?.$card ? modules[value.script]?.[value.$card] : value,
  )
  const html = slot === true ? frame.querySelector('pw-static')?.innerHTML : slot
  const announceEntries = noteEntries(frame)
  const served = frame.cloneNode(true)

  /** React leaves nothing of a root that throws. The server's HTML may still work by itself. */
  function onUncaughtError(error: unknown) {
    reportError(error)
    if (!(served instanceof HTMLElement)) return
    delete served.dataset.awake
    served.dataset.failed = ''
    frame.replaceWith(served)
  }

  flushSync(() =>
    hydrateRoot(frame, <IslandRoot {...data} Component={Component} slot={html} />, {
      identifierPrefix: prefix,
      onUncaughtError,
    }),
  )
  announceEntries()
}
