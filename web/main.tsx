import {startTransition} from 'react'
import {hydrateRoot} from 'react-dom/client'
import {BrowserRouter} from 'react-router-dom'
import {Navigator} from './navigation/navigator.tsx'
import {createViewLoader} from './navigation/view-loader.ts'
import {recallVisit} from './navigation/visit.ts'
import {DATA_ID, ROOT_ID, type View} from './view.ts'
import './styles/global.css'

const root = document.getElementById(ROOT_ID)
const data = document.getElementById(DATA_ID)?.textContent

recallVisit()

if (root && data) {
  const {build, view}: {build: string; view: View} = JSON.parse(data)
  // The outcome of a posted form is shown once, not on each return to its page.
  const address = location.pathname + location.search
  const views = createViewLoader(build, address, {...view, submission: undefined})
  // As a transition, hydration yields to taps and scrolling.
  startTransition(() => {
    hydrateRoot(
      root,
      <BrowserRouter>
        <Navigator first={view} views={views} />
      </BrowserRouter>,
    )
  })
}
