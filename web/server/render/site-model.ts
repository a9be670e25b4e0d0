import {createModel, type ModelConfig} from '../../../schemas/model/model.ts'
import {createParts, type PartsConfig} from '../../sections/registry.tsx'
import type {Server} from '../base/hooks.ts'

export type SiteConfig = Omit<ModelConfig, 'server'> &
  PartsConfig & {css?: string[]; server?: Server[]}

/** The model, with all that only the site and its server have of a project's configuration. */
export const createSiteModel = (config: SiteConfig = {}) => ({
  ...createModel(config),
  parts: createParts(config),
  // HTML reads a line break as \n, which must be what the policy's hash is of.
  css: (config.css ?? [])
    .join('\n')
    .replace(/\r\n?/g, '\n')
    .replace(/<\/style/gi, '<\\/style'),
  hooks: (config.server ?? []).map(({hooks}) => hooks),
})

export type SiteModel = ReturnType<typeof createSiteModel>
