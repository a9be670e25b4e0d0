import {createContext, use} from 'react'
import {en, type Words} from '../../schemas/languages/catalogues/en.ts'
import type {View} from './view.ts'

export const ViewContext = createContext<View | undefined>(undefined)

export function useView(): View {
  const view = use(ViewContext)
  if (!view)
    throw new Error(
      'useView() works inside <App>, and not in an island: pass it what it needs as props.',
    )
  return view
}

/** The address of the page that a section stands on. After a post, that of the blog. */
export function usePagePath(): string {
  const {route, site} = useView()
  if ('path' in route) return route.path
  return ('index' in route && route.index?.href) || site.home
}

/** Every message, for a part that is rendered on the server. */
export function useAllWords(): Words {
  return {...en, ...useView().site.reading.words}
}
