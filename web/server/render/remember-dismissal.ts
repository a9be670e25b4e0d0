import {STORAGE} from '../../../schemas/rules/browser-storage.ts'
import {ANNOUNCEMENT_ID, type Announcement} from '../../ui/view.ts'
import {scriptJson} from '../base/script-json.ts'

/** It is sent as text, so it can use nothing but its arguments. */
function remember(key: string, element: string, id: string) {
  function recall() {
    try {
      if (localStorage.getItem(key) === id) document.documentElement.dataset.dismissed = ''
    } catch {}
  }
  function keep({target}: Event) {
    try {
      if (target instanceof Element && target.matches(`#${element}:not([open])`))
        localStorage.setItem(key, id)
    } catch {}
  }
  recall()
  addEventListener('pageshow', recall)
  addEventListener('toggle', keep, true)
}

/** For the head, where it hides a closed announcement before anything is laid out. */
export const dismissalScript = ({id}: Announcement) =>
  `(${remember.toString().replace(/\n\s*/g, '\n')})(...${scriptJson([STORAGE.announcement, ANNOUNCEMENT_ID, id])})`
