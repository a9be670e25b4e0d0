import {createClient, type ClientConfig} from '@sanity/client'
import type {WorkspaceOptions} from 'sanity'
import type {HostedProject} from '../../../schemas/rules/studio-settings.ts'

/** The part of a Studio configuration that points it at hosted Sanity, which signs staff in. */
export function hostedWorkspace({projectId, apiHost}: HostedProject) {
  return {
    projectId,
    ...(apiHost && {
      apiHost,
      unstable_clientFactory: (config: ClientConfig) =>
        createClient({...config, apiHost, useProjectHostname: false}),
    }),
  } satisfies Partial<WorkspaceOptions>
}
