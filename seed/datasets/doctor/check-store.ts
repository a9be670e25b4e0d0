import type {SanityClient} from '@sanity/client'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import {QUOTA_SPENT, statusOf} from '../../../schemas/rules/store-errors.ts'
import {messageOf} from '../store/retry.ts'
import {failed, ok, PATIENCE_MS, warning, type Result, type Setup} from './result.ts'

const CENSUS = `{
  "documents": count(*[!(_id in path("_.**"))]),
  "hasSettings": defined(*[_id == $settings][0]._id)
}`

const NEW_TOKEN = 'Add one with the Editor role at https://www.sanity.io/manage, under API.'

export function storeFailure(error: unknown, {hosted, dataDir}: Setup): Result {
  const [status, reason] = [statusOf(error), messageOf(error).replace(/\.$/, '')]
  if (!hosted) {
    const advice = status === 404 ? 'Give SANITY_DATASET as the server has it.' : 'Check DATA_DIR.'
    return failed(`The store in ${dataDir} cannot be used: ${reason}. ${advice}`)
  }
  if (status === QUOTA_SPENT.status) return failed(QUOTA_SPENT.advice)
  if (status === 401 || status === 403) {
    const fault = hosted.token ? `is refused: ${reason}` : 'is needed to read this dataset'
    return failed(`SANITY_TOKEN ${fault}. ${NEW_TOKEN}`)
  }
  return failed(
    status === 404
      ? `There is no dataset "${hosted.dataset}" in a project "${hosted.projectId}". Check SANITY_DATASET and SANITY_PROJECT_ID.`
      : `Sanity does not answer: ${reason}. Check the network, and SANITY_API_HOST if it is set.`,
  )
}

/** Throws if the store cannot be read. */
export async function checkStore(client: SanityClient, {hosted, dataDir}: Setup): Promise<Result> {
  const {documents, hasSettings} = await client
    .withConfig({maxRetries: 0, timeout: PATIENCE_MS})
    .fetch<{documents: number; hasSettings: boolean}>(
      CENSUS,
      {settings: SINGLETON_IDS.siteSettings},
      {perspective: 'raw'},
    )
  const place = hosted ? `The dataset "${hosted.dataset}" of "${hosted.projectId}"` : dataDir
  if (hasSettings) return ok(`${place} holds ${documents} documents.`)
  if (!hosted && documents === 0) return ok(`${place} is empty. The first start seeds it.`)
  const orPrivate = hosted && !hosted.token ? ' If it is private, set SANITY_TOKEN.' : ''
  return warning(`${place} has no site settings. "pagewright seed" adds them.${orPrivate}`)
}

/** Tries, as a dry run, what the server does with an enquiry. */
export async function checkToken(client: SanityClient, {hosted}: Setup): Promise<Result> {
  if (!hosted) return ok('The embedded store needs none.')
  if (!hosted.token) {
    return warning(
      `Without SANITY_TOKEN, forms are not stored, and nothing is previewed, scheduled or mailed. ${NEW_TOKEN}`,
    )
  }
  try {
    const probe = {_id: 'private.pagewright-doctor', _type: 'lead'}
    await client.createOrReplace(probe, {dryRun: true, timeout: PATIENCE_MS})
    return ok('SANITY_TOKEN may write, private documents too.')
  } catch (error) {
    if (statusOf(error) === QUOTA_SPENT.status) return failed(QUOTA_SPENT.advice)
    return failed(
      `SANITY_TOKEN cannot store an enquiry: ${messageOf(error).replace(/\.$/, '')}. ${NEW_TOKEN}`,
    )
  }
}
