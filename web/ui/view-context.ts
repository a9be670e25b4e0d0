import {createContext, use} from 'react'
import {SLUG_PREFIXES} from '../../schemas/rules/paths.ts'
import type {View} from './view.ts'

export const ViewContext = createContext<View | undefined>(undefined)

export function useView(): View {
  const view = use(ViewContext)
  if (!view) throw new Error('Render this component inside <App>.')
  return view
}

/** The address of the page that a section stands on. After an article, that of the blog. */
export function usePagePath(): string {
  const {route} = useView()
  return route.type === 'page' ? route.path : SLUG_PREFIXES.post
}
