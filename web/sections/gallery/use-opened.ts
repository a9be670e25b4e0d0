import {use, useEffect, useId, useState} from 'react'
import {valueAt} from '../../../schemas/rules/records.ts'
import {PreviewRouter} from '../../ui/navigation/preview-router.ts'

function openedIn(gallery: string) {
  const index = valueAt(history.state, 'lightbox', gallery)
  return typeof index === 'number' ? index : undefined
}

/**
 * The picture that a lightbox was opened at. It looks like a page, so Back must close it: it has one
 * entry in the tab's history, however many pictures are seen, and closing takes that away again.
 */
export function useOpened() {
  const gallery = useId()
  // The preview shares its history with the Studio.
  const hasHistory = !use(PreviewRouter)
  const [opened, setOpened] = useState<number>()

  useEffect(() => {
    const follow = () => setOpened(openedIn(gallery))
    addEventListener('popstate', follow)
    return () => removeEventListener('popstate', follow)
  }, [gallery])

  function open(index: number) {
    setOpened(index)
    if (!hasHistory) return
    // A double tap, or a reload while it was open, has made the entry already.
    const write = valueAt(history.state, 'lightbox') ? 'replaceState' : 'pushState'
    history[write]({...history.state, lightbox: {[gallery]: index}}, '')
  }

  function close() {
    setOpened(undefined)
    if (openedIn(gallery) !== undefined) history.back()
  }

  return {opened, open, close}
}
