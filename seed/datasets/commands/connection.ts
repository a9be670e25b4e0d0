import type {SanityClient} from '@sanity/client'
import type {Model} from '../../../schemas/model/model.ts'
import type {Progress} from '../progress.ts'
import {isEmbedded} from '../store/target.ts'
import {showProgress} from './show-progress.ts'

export type Connect = (options?: {
  savesMemory?: boolean
}) => Promise<{client: SanityClient; close: () => Promise<void>}>

/** The model is loaded only by the commands that need it. */
export type LoadModel = () => Promise<Model>

const interrupt = () => process.exit(130)

/** Runs a command's work on the whole dataset, showing its progress. */
export async function withDataset<Result>(
  connect: Connect,
  work: (client: SanityClient, progress: Progress) => Promise<Result>,
) {
  const {client, close} = await connect()
  const {progress, clear} = showProgress(process.stderr)
  // Left to itself a signal skips the exit listeners, which remove temporary files.
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt)
  try {
    // Without one, Sanity answers as if there were no drafts or leads.
    if (!isEmbedded(client) && !client.config().token) {
      throw new Error('This command needs SANITY_TOKEN, with the Editor role.')
    }
    return await work(client, progress)
  } finally {
    clear()
    await close()
  }
}
