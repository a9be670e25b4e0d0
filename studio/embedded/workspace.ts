import {createClient, type ClientConfig} from '@sanity/client'
import type {WorkspaceOptions} from 'sanity'

const off = {enabled: false}

/** The part of a Studio configuration that points it at the embedded store. It sets `document.comments`. */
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
    // These need Sanity's cloud.
    releases: off,
    scheduledDrafts: off,
    scheduledPublishing: off,
    tasks: off,
    announcements: off,
    mediaLibrary: off,
    apps: {canvas: off},
    document: {comments: off},
  } satisfies Partial<WorkspaceOptions>
}
