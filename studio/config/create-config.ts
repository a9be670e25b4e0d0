import {visionTool} from '@sanity/vision'
import {defineConfig} from 'sanity'
import {structureTool} from 'sanity/structure'
import type {StudioSettings} from '../../schemas/rules/studio-settings.ts'
import {embeddedWorkspace} from '../embedded/workspace.ts'
import {structure} from '../structure/structure.ts'
import {allowedActions, creatableTemplates} from './fixed-documents.ts'
import {iconOf} from './icons.tsx'
import {studioTypes} from './studio-types.ts'

export function createConfig({dataset, apiVersion}: StudioSettings, origin: string) {
  const embedded = embeddedWorkspace(origin)
  return defineConfig({
    ...embedded,
    title: 'Pagewright',
    icon: iconOf('leaf'),
    basePath: '/studio',
    dataset,
    schema: {types: studioTypes},
    plugins: [
      structureTool({structure, title: 'Content'}),
      visionTool({defaultApiVersion: apiVersion}),
    ],
    tools: (tools, {currentUser}) =>
      currentUser?.roles.some(({name}) => name === 'administrator')
        ? tools
        : tools.filter(({name}) => name !== 'vision'),
    document: {
      ...embedded.document,
      actions: allowedActions,
      newDocumentOptions: creatableTemplates,
    },
  })
}
