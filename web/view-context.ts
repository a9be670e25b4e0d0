import {createContext, use} from 'react'
import type {View} from './view.ts'

export const ViewContext = createContext<View | undefined>(undefined)

export function useView(): View {
  const view = use(ViewContext)
  if (!view) throw new Error('Render this component inside <App>.')
  return view
}
