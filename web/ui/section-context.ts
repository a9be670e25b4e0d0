import {createContext, type ReactNode} from 'react'
import type {Section} from '../../schemas/sections/registry.ts'

export type RenderSection = (section: Section) => ReactNode

/** Sections are built from ui/, so the routes here are handed the registry and do not import it. */
export const SectionContext = createContext<RenderSection>(() => {
  throw new Error('Render this component inside <App>.')
})
