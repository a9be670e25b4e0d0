import type {SanityClient} from '@sanity/client'
import {stringAt, valueAt} from '../../../../schemas/rules/records.ts'
import {QUOTA_SPENT} from '../../../../schemas/rules/store-errors.ts'

const HAS_PAGES = 'defined(*[_type == "page" && defined(kind) && _id in path("*")][0]._id)'

/** Throws if the configuration is refused. Returns warnings about what the site will lack. */
export async function checkAccess(client: SanityClient): Promise<string[]> {
  const {projectId, dataset, token} = client.config()
  const place = `the dataset "${dataset}" of the project "${projectId}"`
  const warnings = token
    ? []
    : [
        'SANITY_TOKEN is not set, so there is no preview, scheduling or mail, and forms are not stored.',
      ]
  try {
    if (await client.fetch<boolean>(HAS_PAGES)) return warnings
    // Sanity answers a stranger's query of a private dataset as if it were empty.
    const orPrivate = token ? '' : ' If it is private, set SANITY_TOKEN.'
    return [
      ...warnings,
      `There are no pages in ${place}. Run "pagewright seed" or "pagewright import".${orPrivate}`,
    ]
  } catch (cause) {
    const status = valueAt(cause, 'statusCode')
    const reason = stringAt(cause, 'message')
    if (status === 401 || status === 403) {
      const fault = token ? 'SANITY_TOKEN may not read' : 'SANITY_TOKEN is needed to read'
      throw new Error(`${fault} ${place}: ${reason}`, {cause})
    }
    if (status === 404)
      throw new Error(`Sanity cannot find ${place}. Check SANITY_PROJECT_ID and SANITY_DATASET.`, {
        cause,
      })
    if (status === QUOTA_SPENT.status) return [...warnings, QUOTA_SPENT.advice]
    // An outage passes, and a server that refused to start would not come back with it.
    return [...warnings, `Sanity did not answer, so pages wait until it does: ${reason}`]
  }
}
