import {hash} from 'node:crypto'
import {importRevisionPrefix} from '../../../../schemas/rules/import-revisions.ts'
import {stringAt} from '../../../../schemas/rules/records.ts'
import type {Piece} from '../html/pieces.ts'
import type {Job} from '../job.ts'
import type {Item, OldSite} from '../old-site.ts'
import type {Note} from '../report.ts'
import type {Survey} from './survey.ts'

/** An item on its way to becoming a document. Each step of the plan fills in more of it. */
export interface Arrival {
  item: Item
  id: string
  note: Note
  /** `unedited` is kept too, unless this run has pictures for it that the last one lacked. */
  fate: 'written' | 'kept' | 'unedited' | 'deleted'
  /** The stored revision, if it is unedited. */
  revision?: string
  /** The one that its document names. */
  language?: string
  translationOf?: string
  slug?: string
  /** Reads its blocks, which still have the old site's addresses. */
  text?: () => Piece[]
}

/** The same in each run, so that a second one doubles nothing. */
export const idFor = ({prefix}: OldSite, type: string, key: string) =>
  `${prefix}-${type}-${/^\d{1,20}$/.test(key) ? key : hash('sha1', key).slice(0, 12)}`

export const revisionPrefixOf = ({prefix}: OldSite) => importRevisionPrefix(hash('sha1', prefix))

export const storedIdOf = ({id, item}: Pick<Arrival, 'id' | 'item'>) =>
  item.isDraft ? `drafts.${id}` : id

export const isWritten = ({fate}: Arrival) => fate === 'written'

export function fateOf(id: string, {byId, ledger}: Survey, {replace}: Job) {
  if (replace) return 'written'
  if (byId.has(id) || byId.has(`drafts.${id}`)) return 'kept'
  return ledger.has(id) ? 'deleted' : 'written'
}

export function arrivalsOf(site: OldSite, survey: Survey, job: Job): Arrival[] {
  const ours = revisionPrefixOf(site)
  return site.items.map((item) => {
    const id = idFor(site, item.type, item.key)
    const arrival: Arrival = {item, id, note: job.report.on(item), fate: fateOf(id, survey, job)}
    if (item.isDraft && isWritten(arrival) && survey.byId.has(id))
      job.report.say(
        'next',
        `Unpublish "${item.title}": it is live here, and no longer public on the old site.`,
      )
    if (arrival.fate !== 'kept') return arrival
    const [stored, second] = [id, `drafts.${id}`].flatMap((each) => survey.byId.get(each) ?? [])
    const revision = stringAt(stored, '_rev')
    const isUnedited = !second && stored?._id === storedIdOf(arrival) && revision?.startsWith(ours)
    const slug = stringAt(stored, 'slug', 'current')
    return isUnedited ? {...arrival, slug, fate: 'unedited', revision} : {...arrival, slug}
  })
}
