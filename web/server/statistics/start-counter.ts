import {dayIn, officeZoneOf} from '../../../schemas/rules/dates.ts'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import {valueAt} from '../../../schemas/rules/records.ts'
import {DEVICES} from '../../../schemas/statistics/beacon.ts'
import {wantsStatistics} from '../../../schemas/statistics/setting.ts'
import {addTo, OTHER, type Counts, type Tally} from '../../../schemas/statistics/tally.ts'
import type {CountedLead, JobOptions, Store} from '../base/store.ts'
import {missingNameOf, nameOf, sourceOf, type Source} from './names.ts'
import {createPageNames, pathOf, type PageNameOptions} from './page-names.ts'
import {startBatches} from './start-batches.ts'
import {isLeftOut, isUnattended} from './uncounted.ts'

export type CounterOptions = JobOptions & PageNameOptions & Pick<Store, 'isStaff'>

export function startCounter(options: CounterOptions, everyMs: number) {
  const {keeper, now, isStaff} = options
  const pageAt = createPageNames(options)
  const batches = startBatches(options, everyMs)
  const settings = () => keeper.outline.get(SINGLETON_IDS.siteSettings)
  const today = () => batches.tallyOf(dayIn(now(), officeZoneOf(valueAt(settings(), 'timeZone'))))
  const counts = async (request: Request) =>
    wantsStatistics(settings()) && !(await isLeftOut(request, isStaff))

  function add(tally: Tally, source: Source, added: Partial<Counts>) {
    addTo(tally.totals, added)
    tally.add('sources', sourceOf(source), added)
    const campaign = nameOf(source.utm_campaign)
    if (campaign) tally.add('campaigns', campaign, added)
  }

  return {
    async view(request: Request, sent: Source) {
      if (isUnattended(request) || !(await counts(request))) return
      const {page, language} = await pageAt(sent.page)
      const {device = ''} = sent
      const added = {views: Number(sent.counted !== 'missing'), visits: Number(sent.visit === '1')}
      const tally = today()
      add(tally, sent, added)
      tally.add('pages', page, added)
      tally.add('languages', language, added)
      tally.add('devices', Object.hasOwn(DEVICES, device) ? device : OTHER, added)
      if (added.visits) tally.add('landingPages', page, {visits: 1})
    },

    /** Another program may well send a real lead, and spam never gets here, so no agent is left out. */
    async lead(request: Request, {form, isBooking, source, language}: CountedLead) {
      if (!(await counts(request))) return
      const [sent, began] = await Promise.all([
        pageAt(source.page),
        pageAt(source.landingPage ?? source.page),
      ])
      const added = {leads: 1, bookings: Number(isBooking)}
      const tally = today()
      add(tally, source, added)
      tally.add('pages', sent.page, added)
      tally.add('landingPages', began.page, added)
      tally.add('languages', language ?? sent.language, added)
      tally.add('forms', form, added)
    },

    async notFound(request: Request) {
      const name = missingNameOf(pathOf(new URL(request.url).pathname))
      if (name && !isUnattended(request) && (await counts(request)))
        today().add('notFound', name, {views: 1})
    },

    stop: () => batches.stop(),
  }
}

export type Counter = ReturnType<typeof startCounter>
