// The one script of every page. It stands inline in the head, so it hears the very first tap.
import {valueAt} from '../../../schemas/rules/records.ts'
import {noteArrival} from '../../ui/forms/arrival.ts'
import {DATA_ID} from '../../ui/view.ts'
import {countViews} from './count.ts'
import {holdUntilAwake} from './hold.ts'
import {mindManners} from './manners.ts'
import {wakeOnIntent, wakeOnNeed} from './needs.ts'
import {keepPlace, returnToPlace} from './place.ts'
import {parsed} from './wake.ts'

// A link to this very page keeps the entry's state too, but leads to the top.
const hasReturned = valueAt(performance.getEntriesByType('navigation')[0], 'type') !== 'navigate'
// Before the browser looks for the old scroll position. See `wait-off-screen` in the styles.
if (hasReturned) document.documentElement.dataset.whole = 'again'

mindManners()
wakeOnIntent()
holdUntilAwake()
noteArrival()

void parsed().then(() => {
  // The Studio's preview is one live app, which keeps its own place.
  if (document.getElementById(DATA_ID)) return
  // A browser that loads a page anew on Back finds the old scroll position, but not what was open.
  if (hasReturned) returnToPlace()
  keepPlace(() => true)
  wakeOnNeed()
  countViews(hasReturned)
})
