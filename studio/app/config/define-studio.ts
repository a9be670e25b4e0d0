// What a project imports as `pagewright/studio`.
import type {PluginOptions} from 'sanity'

interface StudioAdditions {
  /** Sanity Studio plugins. They come after Pagewright's own. */
  plugins: PluginOptions[]
}

/** Call it in a file of its own, which the site and its server are then built without. */
export const defineStudio = (additions: StudioAdditions) => ({additions})

export type Studio = ReturnType<typeof defineStudio>
