import type {WorkspaceOptions} from 'sanity'

export const OFF = {enabled: false}

/**
 * The embedded store has none of these. They stay off on hosted Sanity too: its ways to publish
 * would skip our Publish action, which dates a new post.
 */
export const UNUSED_FEATURES = {
  releases: OFF,
  scheduledDrafts: OFF,
  scheduledPublishing: OFF,
  tasks: OFF,
  announcements: OFF,
  mediaLibrary: OFF,
  apps: {canvas: OFF},
} satisfies Partial<WorkspaceOptions>
