import type {StoredDocument} from '../../../../schemas/audit/finding.ts'
import {BOOK_TYPE, bookIdOf, type Holding} from '../../../../schemas/publishing/address-history.ts'
import type {Upload} from '../old-site.ts'
import type {Report} from '../report.ts'
import type {AddressesInUse} from './addresses-in-use.ts'
import type {Directory, Target} from './directory.ts'

type AssetIdOf = (upload: Upload) => string | undefined

function holderOf(target: Target, assetIdOf: AssetIdOf) {
  if (target.type === 'upload') return assetIdOf(target.upload)
  if (target.type === 'list') return target.holder
  return target.type === 'item' ? target.arrival.id : target.category.id
}

/** The old addresses that may be redirected. One that something here answers stays with that. */
export function freeAddresses(
  {targets}: Directory,
  inUse: AddressesInUse,
  {report, assetIdOf}: {report: Report; assetIdOf: AssetIdOf},
) {
  return [...targets].filter(([address, target]) => {
    const own = holderOf(target, assetIdOf)
    const isTaken = (each: string) => (inUse.holderOf(each) ?? own) !== own
    const above = address.replace(/\/\*$/, '')
    if (target.type === 'item' && above !== address)
      return !isTaken(address) && !isTaken(above) && !inUse.hasPagesBelow(above)
    if (!isTaken(address)) {
      const pattern = target.type !== 'list' && !inUse.holderOf(address) && inUse.patternOver(above)
      if (pattern) report.say('site', `Old addresses under ${pattern} now come before its redirect`)
      return true
    }
    if (target.type === 'item') target.arrival.note('unredirected', address)
    else if (target.type !== 'list') report.say('unredirected', above)
    return false
  })
}

/** With no time, so that any redirect which staff add comes first. */
export function booksOf(addresses: [string, Target][], assetIdOf: AssetIdOf): StoredDocument[] {
  const holdings = addresses.flatMap(([path, target]): Holding[] => {
    const document = holderOf(target, assetIdOf)
    return document ? [{path, document, at: ''}] : []
  })
  return [...Map.groupBy(holdings, ({path}) => bookIdOf(path))].map(([_id, own]) => ({
    _id,
    _type: BOOK_TYPE,
    holdings: own,
  }))
}
