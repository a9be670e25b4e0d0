import {startTransition, type ReactNode} from 'react'
import {hydrateRoot} from 'react-dom/client'
import {BrowserRouter} from 'react-router-dom'
import {Navigator} from './navigator.tsx'
import {returnToPlace} from './place.ts'
import {createViewLoader} from './view-loader.ts'
import {DATA_ID, ROOT_ID, type View} from '../ui/view.ts'
import '../ui/theme/global.css'

const root = document.getElementById(ROOT_ID)
const data = document.getElementById(DATA_ID)?.textContent

// As a transition, hydration yields to taps and scrolling.
const hydrate = (app: ReactNode) => root && startTransition(() => void hydrateRoot(root, app))

// A browser that loads a page anew on Back finds the old scroll position, but not what was open.
returnToPlace()

if (data) {
  const {build, view}: {build: string; view: View} = JSON.parse(data)
  if (view.site.preview === 'editable') {
    void import('./live-preview.tsx').then(({LivePreview}) => hydrate(<LivePreview first={view} />))
  } else {
    // The outcome of a posted form is shown once, not on each return to its page.
    const views = createViewLoader(build, location.pathname + location.search, {
      ...view,
      submission: undefined,
    })
    hydrate(
      <BrowserRouter>
        <Navigator first={view} views={views} />
      </BrowserRouter>,
    )
  }
}
