import {createClient, type ClientConfig} from '@sanity/client'
import type {WorkspaceOptions} from 'sanity'

/** The part of a Studio configuration that points it at the embedded store. */
export function embeddedWorkspace(origin: string) {
  const apiHost = `${origin}/lake`
  return {
    projectId: 'local',
    apiHost,
    unstable_clientFactory: (config: ClientConfig) =>
      createClient({...config, apiHost, useProjectHostname: false}),
    auth: {
      loginMethod: 'cookie',
      redirectOnSingle: true,
      providers: [{name: 'password', title: 'Email and password', url: `${apiHost}/auth/login`}],
    },
  } satisfies Partial<WorkspaceOptions>
}
