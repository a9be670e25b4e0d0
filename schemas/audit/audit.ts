import {isMultilingual} from '../languages/languages.ts'
import {languageName} from '../languages/names.ts'
import type {Model} from '../model/model.ts'
import type {Routing} from '../model/routing.ts'
import {BOOK_TYPE, RETIREMENT_TYPE} from '../publishing/address-history.ts'
import {SCHEDULE_TYPE} from '../publishing/scheduling.ts'
import type {UnknownRecord} from '../rules/records.ts'
import {sampleBrand} from './brand.ts'
import {launchChecklist, type Setup} from './checklist.ts'
import {deadLinks} from './dead-links.ts'
import {subjectOf, type Finding, type StoredDocument} from './finding.ts'
import {unlikeForms} from './forms.ts'
import {skippedHeadings} from './headings.ts'
import {coveredPages, unofferedDocuments, unreadyLanguages} from './languages.ts'
import {expiredLegalPages} from './legal.ts'
import {duplicateAddresses, titleFaults} from './names.ts'
import {orphans, overfullMenus} from './orphans.ts'
import {CHECKS, outdatedIn} from './outdated.ts'
import {undescribedPictures} from './pictures.ts'
import {sampleContent} from './sample.ts'
import {missedSchedules} from './schedules.ts'
import {siteOf, type Site} from './site.ts'
import {untranslatedIn} from './untranslated.ts'

interface Rule {
  topic: string
  title: string
  find: (site: Site) => Finding[]
  /** A site may well go live with these, so they fail no audit. */
  isAdvice?: boolean
}

/** The most pressing first. */
const RULES: Rule[] = [
  {topic: 'schedules', title: 'Not published as scheduled', find: missedSchedules},
  {topic: 'links', title: 'Dead links and anchors', find: deadLinks},
  {topic: 'addresses', title: 'Duplicate addresses', find: duplicateAddresses},
  {topic: 'orphans', title: 'Pages that nothing links to', find: orphans},
  {topic: 'menus', title: 'Pages that do not fit in menus', find: overfullMenus},
  {topic: 'titles', title: 'Missing or duplicate titles', find: titleFaults},
  {topic: 'pictures', title: 'Pictures with no alternative text', find: undescribedPictures},
  {topic: 'headings', title: 'Headings out of order', find: skippedHeadings},
  {topic: 'legal', title: 'Expired legal pages', find: expiredLegalPages},
  {topic: 'brand', title: 'Left from the sample’s brand', find: sampleBrand},
  {topic: 'sample', title: 'Sample content still published', find: sampleContent},
]

function languageRules({languages}: Routing): Rule[] {
  if (!isMultilingual(languages)) return []
  const advice: Rule[] = [
    {topic: 'languages', title: 'Languages that are not ready', find: unreadyLanguages},
    {topic: 'forms', title: 'Forms whose fields differ from the original’s', find: unlikeForms},
    {topic: 'unoffered', title: 'In a language that is not offered', find: unofferedDocuments},
    ...languages.offered.flatMap((language) => [
      {
        topic: `untranslated-${language}`,
        title: `Not translated into ${languageName(language)}`,
        find: (site: Site) => untranslatedIn(language, site),
      },
      {
        topic: `outdated-${language}`,
        title: `Older in ${languageName(language)} than the original`,
        find: (site: Site) => outdatedIn(language, site),
      },
    ]),
  ]
  return [
    {topic: 'covered', title: 'Pages under another language’s prefix', find: coveredPages},
    ...advice.map((rule) => ({...rule, isAdvice: true})),
  ]
}

/** A shared section's fault is found once for each page that shows it. */
function distinct(findings: Finding[], routing: Routing) {
  const named = findings.map(({document, ...rest}) => ({
    subject: subjectOf(document, routing),
    ...rest,
  }))
  return [...new Map(named.map((finding) => [JSON.stringify(finding), finding])).values()]
}

/** Checks what is published. `stored` may hold drafts, which are passed over. */
export function audit(stored: StoredDocument[], setup: Setup, now: Date, model: Model) {
  const site = siteOf(stored, setup.siteUrl, now, model)
  return {
    topics: [...RULES, ...languageRules(site.routing)].map(({find, ...rule}) => ({
      ...rule,
      findings: distinct(find(site), site.routing),
    })),
    checklist: launchChecklist(site, stored, setup),
  }
}

export type Topic = ReturnType<typeof audit>['topics'][number]

interface Reader {
  fetch: <Result>(
    query: string,
    params: UnknownRecord,
    options: {perspective: 'raw'},
  ) => Promise<Result>
}

const BATCH = 500
const CONTENT_QUERY = `*[_type in $types && _id > $after && (_type != "sanity.imageAsset" || defined(defaultAlt))] | order(_id) [0...${BATCH}]`

/** All content, drafts and schedules included, in batches that keep within a query's limits. */
export async function readContent(client: Reader, model: Model): Promise<StoredDocument[]> {
  const types = [
    ...model.documentTypes.keys(),
    SCHEDULE_TYPE,
    BOOK_TYPE,
    RETIREMENT_TYPE,
    CHECKS._type,
    'sanity.imageAsset',
  ]
  const documents: StoredDocument[] = []
  for (;;) {
    const params = {types, after: documents.at(-1)?._id ?? ''}
    const batch = await client.fetch<StoredDocument[]>(CONTENT_QUERY, params, {perspective: 'raw'})
    documents.push(...batch)
    if (batch.length < BATCH) return documents
  }
}
