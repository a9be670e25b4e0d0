import {startTransition} from 'react'
import {hydrateRoot} from 'react-dom/client'
import config from '#config'
import {createParts} from '../../sections/registry.tsx'
import {DATA_ID, ROOT_ID, type View} from '../../ui/view.ts'
import {LivePreview} from './live-preview.tsx'
import '../../ui/theme/global.css'

const root = document.getElementById(ROOT_ID)
const data = document.getElementById(DATA_ID)?.textContent

if (root && data) {
  const {view}: {view: View} = JSON.parse(data)
  // As a transition, hydration yields to taps and scrolling.
  startTransition(
    () => void hydrateRoot(root, <LivePreview first={view} parts={createParts(config)} />),
  )
}
