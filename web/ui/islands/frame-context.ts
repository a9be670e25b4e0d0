import {createContext, type ComponentType, type HTMLAttributes, type ReactNode} from 'react'
import type {WordGroup} from '../language/reading.ts'

export type ElementProps = HTMLAttributes<HTMLElement>

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'pw-island': ElementProps
      'pw-static': ElementProps
    }
  }
}

export interface PlacedIsland<Props> {
  Component: ComponentType<Props>
  source: string
  props: Props
  opensPage: boolean
  words: WordGroup[]
  marks: Record<string, string | undefined>
}

export type Frame = <Props extends object>(island: PlacedIsland<Props>) => ReactNode

/** On the server, what renders an island as a root of its own, with all that waking it takes. */
export const FrameContext = createContext<Frame | undefined>(undefined)
