import {createClient, type ClientConfig} from '@sanity/client'
import type {WorkspaceOptions} from 'sanity'

/** Keeps the Studio's clients from putting the project id before the host's name. */
export const servedFrom = (apiHost: string) => ({
  apiHost,
  unstable_clientFactory: (config: ClientConfig) =>
    createClient({...config, apiHost, useProjectHostname: false}),
})

/** The part of a Studio configuration that points it at the embedded store. */
export function embeddedWorkspace(origin: string) {
  const apiHost = `${origin}/lake`
  return {
    projectId: 'local',
    ...servedFrom(apiHost),
    auth: {
      loginMethod: 'cookie',
      redirectOnSingle: true,
      providers: [{name: 'password', title: 'Email and password', url: `${apiHost}/auth/login`}],
    },
  } satisfies Partial<WorkspaceOptions>
}
