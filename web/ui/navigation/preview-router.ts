import {createContext, type MouseEvent} from 'react'
import type {NavigateFunction} from 'react-router-dom'

/** Only in the Studio's preview, which is one live app. A visitor's links are page loads. */
export const PreviewRouter = createContext<
  {prefix: string; navigate: NavigateFunction} | undefined
>(undefined)

export const isPlainClick = (event: MouseEvent) =>
  !(event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey)
