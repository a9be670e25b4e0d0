import type {WorkspaceOptions} from 'sanity'
import type {HostedProject} from '../../../schemas/rules/studio-settings.ts'
import {servedFrom} from '../embedded/workspace.ts'

/** The part of a Studio configuration that points it at hosted Sanity, which signs staff in. */
export function hostedWorkspace({projectId, apiHost}: HostedProject) {
  return {projectId, ...(apiHost && servedFrom(apiHost))} satisfies Partial<WorkspaceOptions>
}
