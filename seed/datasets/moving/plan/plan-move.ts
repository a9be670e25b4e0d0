import type {SanityClient} from '@sanity/client'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import type {OldSource} from '../../files/old-source.ts'
import {Refusal} from '../../files/problems.ts'
import {mostUploadBytes} from '../../import/check-assets.ts'
import {mergeAddresses} from '../../import/merge-addresses.ts'
import type {AssetIds, Plan} from '../../import/plan.ts'
import {commit} from '../../store/write.ts'
import {keepDocuments} from '../documents/keep-documents.ts'
import {createNames} from '../documents/names.ts'
import type {Job} from '../job.ts'
import {readMarkdown} from '../markdown/read-markdown.ts'
import {createMedia} from '../media/media.ts'
import type {Upload} from '../old-site.ts'
import {createReport} from '../report.ts'
import {readWordPress} from '../wordpress/read-wordpress.ts'
import {addressesInUse} from './addresses-in-use.ts'
import {arrivalsOf, isWritten, revisionPrefixOf} from './arrivals.ts'
import {createDirectory} from './directory.ts'
import {booksOf, freeAddresses} from './holdings.ts'
import {chooseLanguages} from './languages.ts'
import {addToLedger} from './ledger.ts'
import {placeArrivals} from './place-arrivals.ts'
import {readTexts} from './read-texts.ts'
import {listPagesFor, offering} from './site-changes.ts'
import {surveyDataset} from './survey.ts'

const NO_HOME =
  'The site has no home page. "pagewright seed --starter blank" adds one, with settings and menus, and keeps what is there.'

async function readSite(source: OldSource, job: Job) {
  const site = await (source.format === 'wordpress'
    ? readWordPress(source.files, job)
    : readMarkdown(source, job))
  if (site.items.length + site.uploads.length > 0) return site
  const skipped = job.report.remarks().flatMap(({items}) => items.map((message) => ({message})))
  throw new Refusal(job.file, [{message: 'It holds no posts or pages.'}, ...skipped])
}

/** Checks an old site against the dataset, and turns it into documents. It writes nothing. */
export async function planMove(
  client: SanityClient,
  source: OldSource,
  options: Omit<Job, 'report'>,
): Promise<Plan> {
  const report = createReport(options)
  const job = {...options, report}
  const site = await readSite(source, job)
  const survey = await surveyDataset(client, job.model, site.prefix)
  const arrivals = arrivalsOf(site, survey, job)
  const {routing, added, languageFor} = chooseLanguages(site, arrivals, survey, report)
  const names = createNames(site, arrivals, {survey, routing, job})
  const directory = createDirectory(site, {arrivals, categories: names.categories, languageFor})

  const media = createMedia(site, survey, job)
  const unread = arrivals.filter((each) => isWritten(each) || each.fate === 'unedited')
  await readTexts(unread, directory, media, job)
  const assets = await media.gather(mostUploadBytes(client))
  for (const each of media.completed()) each.fate = 'written'
  for (const upload of media.uploads()) directory.add(upload.addresses, {type: 'upload', upload})

  const written = arrivals.filter(isWritten)
  const inUse = addressesInUse(survey, routing)
  await placeArrivals(written, inUse, routing)
  const lists = listPagesFor(written, {site, survey, routing, inUse, report})
  if (!inUse.holderOf('/')) report.say('next', NO_HOME)
  const addresses = freeAddresses(directory, inUse, {report, assetIdOf: media.idOf})
  const context = {site, survey, routing, directory, media, names, lists, job}
  const documents = await keepDocuments(arrivals, context)
  for (const {item, fate, note} of arrivals.filter((each) => !isWritten(each))) {
    report.forget(item)
    if (fate === 'deleted') note('deleted', item.type)
  }

  const {offered, original} = routing.languages
  const changes = [...(added.length > 0 ? offering(offered, site, survey) : []), ...lists.mutations]
  const languages = {codes: offered, original}

  async function finish(assetIds: AssetIds) {
    const assetIdOf = (upload: Upload) => media.idOf(upload, assetIds)
    await mergeAddresses(client, booksOf(addresses, assetIdOf))
    const ids = [...arrivals.map(({id}) => id), ...names.ids, ...lists.pages.map(({_id}) => _id)]
    const entries = [...ids.map((id): [string, string] => [id, id]), ...media.entries(assetIds)]
    const news = entries.filter(([key, id]) => survey.ledger.get(key) !== id)
    await addToLedger(client, site.prefix, news)
    await media.removeDownloads()
  }

  return {
    model: job.model,
    documents,
    writes: documents,
    books: [],
    skipped: [],
    missing: [],
    stored: new Map(survey.byId.values().map(({_id, _type}) => [_id, _type])),
    revisionPrefix: revisionPrefixOf(site),
    regrouped: new Map(),
    adoptsImage: () => false,
    assets,
    move: {
      routing,
      settings:
        added.length > 0
          ? [{_id: SINGLETON_IDS.siteSettings, _type: 'siteSettings', languages}]
          : survey.settings,
      kept: arrivals.filter(({fate}) => fate === 'kept' || fate === 'unedited').length,
      remarks: report.remarks(),
      async prepareSite() {
        if (changes.length > 0) await commit(client, changes)
      },
      finish,
    },
  }
}
