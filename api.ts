// What a project imports as `pagewright`. Every name here is a promise: see tests/project/api.test.ts.
import type {ReactNode} from 'react'
import type {SectionName, SectionProps} from './schemas/sections/registry.ts'
import type {LooksConfig} from './schemas/theme/theme.ts'
import type {ListedCaseStudy, ListedTeamMember} from './schemas/values/infer.ts'
import type {ListedPost} from './schemas/values/resolved.ts'
import type {StarterName} from './seed/starters/names.ts'
import type {Studio} from './studio/app/config/define-studio.ts'
import type {Collection, Section} from './web/sections/define.ts'
import type {Server} from './web/server/base/hooks.ts'
import type {Card} from './web/ui/cards/define-card.tsx'
import type {HeaderProps, SiteFacts} from './web/ui/parts.ts'

export {defineArrayMember, defineField, defineType} from '@sanity/types'
export {choices} from './schemas/fields/choices.ts'
export {imageField} from './schemas/fields/common.ts'
export {headingFields} from './schemas/fields/heading.ts'
export {required} from './schemas/fields/validation.ts'
export type {Listed} from './schemas/values/infer.ts'
export type {ListedPost} from './schemas/values/resolved.ts'
export {defineCollection, defineSection, type SectionProps} from './web/sections/define.ts'
export {defineCard} from './web/ui/cards/define-card.tsx'
export {island} from './web/ui/islands/island.tsx'
export type {HeaderProps, SiteFacts} from './web/ui/parts.ts'

/** The props of one of Pagewright's own sections, for a component that replaces its look. */
export type StockProps<Name extends SectionName> = SectionProps[Name]

export interface Config extends LooksConfig {
  /** What a new dataset begins as. The default is the agency's sample site. */
  starter?: StarterName
  sections?: Section[]
  /** A component changes the look and keeps the fields. A whole section changes both. */
  replaceSections?: {[Name in SectionName]?: Section | ((props: StockProps<Name>) => ReactNode)}
  /** They leave the Studio's menu and the pages. What is stored stays. */
  removeSections?: SectionName[]
  collections?: Collection[]
  header?: (props: HeaderProps) => ReactNode
  footer?: (props: {site: SiteFacts}) => ReactNode
  /** Each comes from `defineCard`. */
  cards?: {
    post?: Card<ListedPost>
    caseStudy?: Card<ListedCaseStudy>
    teamMember?: Card<ListedTeamMember>
  }
  /** The text of style sheets, imported with `?inline`. They come after Pagewright's own. */
  css?: string[]
  /** The origins that an `<iframe>` may show, such as `https://player.example.com`. */
  frameHosts?: string[]
  /** Each comes from `defineStudio`, of `pagewright/studio`. */
  studio?: Studio[]
  /** Each comes from `defineServer`, of `pagewright/server`. */
  server?: Server[]
}

export type Plugin = (config: Config) => Config

/** For the default export of pagewright.config.ts. Its plugins are applied in their order. */
export function defineConfig({plugins = [], ...own}: Config & {plugins?: Plugin[]}): Config {
  return plugins.reduce((config, plugin, index) => {
    const changed = typeof plugin === 'function' && plugin(config)
    if (changed && typeof changed === 'object') return changed
    throw new Error(
      `pagewright.config.ts: Plugin ${index + 1} must be a function that returns a config.`,
    )
  }, own)
}
