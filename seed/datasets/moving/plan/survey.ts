import type {SanityClient} from '@sanity/client'
import {LANGUAGE_FIELDS} from '../../../../schemas/languages/languages.ts'
import {GROUP_TYPE} from '../../../../schemas/languages/translations.ts'
import type {Model} from '../../../../schemas/model/model.ts'
import {addressedTypesOf, fetchRouting} from '../../../../schemas/model/routing.ts'
import {
  BOOK_TYPE,
  holdingsIn,
  RETIREMENT_TYPE,
} from '../../../../schemas/publishing/address-history.ts'
import {officeZoneOf} from '../../../../schemas/rules/dates.ts'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {ASSET_TYPES} from '../../files/documents.ts'
import {storedOutlines} from '../../store/look-up.ts'
import {readLedger} from './ledger.ts'

export type Survey = Awaited<ReturnType<typeof surveyDataset>>

/** What the dataset has that an old site must fit in with. */
export async function surveyDataset(client: SanityClient, model: Model, site: string) {
  const outlines = (types: string[], ...fields: string[]) => storedOutlines(client, types, fields)
  const addressFields = ['_rev', 'kind', 'slug', 'formerPaths', ...LANGUAGE_FIELDS]
  const lists = {
    addressed: await outlines(addressedTypesOf(model), ...addressFields),
    names: await outlines(['author', 'category'], 'name', 'title', 'sample', ...LANGUAGE_FIELDS),
    redirects: await outlines(['redirect'], 'from'),
    groups: await outlines([GROUP_TYPE], 'translations'),
    /** With its draft, if it has one. */
    settings: await outlines(['siteSettings'], 'languages', 'timeZone'),
  }
  const others = await outlines([...ASSET_TYPES, RETIREMENT_TYPE])
  const byId = new Map([...Object.values(lists).flat(), ...others].map((each) => [each._id, each]))
  return {
    ...lists,
    byId,
    routing: await fetchRouting(client, model),
    holdings: (await outlines([BOOK_TYPE], 'holdings')).flatMap(holdingsIn),
    ledger: await readLedger(client, site),
    timeZone: officeZoneOf(byId.get(SINGLETON_IDS.siteSettings)?.timeZone),
  }
}
