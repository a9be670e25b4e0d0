import {hash} from 'node:crypto'
import {addressPart} from '../../../../schemas/rules/paths.ts'
import {Refusal} from '../../files/problems.ts'
import type {Job} from '../job.ts'
import {indexFolder} from '../media/find-file.ts'
import {hostOf, type OldSite} from '../old-site.ts'
import {termsOf, type Entry} from './entry.ts'
import {itemOf, type Blog} from './item.ts'
import * as addresses from './old-addresses.ts'
import {readRecords, type Records} from './read-records.ts'
import {sortEntries} from './sort-entries.ts'
import {titleOf} from './titles.ts'
import {hasWpmlFields} from './translations.ts'
import {createUploads} from './uploads.ts'

/** With those above them, since a category's list held the posts of all below it. */
function categoriesOf(entry: Entry, {categories}: Records) {
  const terms = termsOf(entry, 'category').flatMap(({slug, name}) => {
    // Old exports name each twice, once without its slug. Partial ones declare none.
    const key = slug ?? categories.values().find((each) => each.name === name)?.slug
    const isRepeat = !slug && entry.terms.some((each) => each.slug && each.name === name)
    if (isRepeat || !(key ?? name)) return []
    const term = categories.get(key ?? addressPart(name)) ?? {slug: key ?? addressPart(name), name}
    categories.set(term.slug, term)
    return addresses.lineOf(term, categories)
  })
  return [...new Set(terms.map(({slug}) => slug))]
}

export async function readWordPress(files: string[], job: Job): Promise<OldSite> {
  const {scratch, report, assetsFrom} = job
  const records = await readRecords(files, scratch, job)
  const {channel, entries, problems} = records
  if (problems.length > 0) throw new Refusal(job.file, problems)

  const [home] = ['wp:base_blog_url', 'link'].flatMap(
    (name) => URL.parse(channel.get(name) ?? '') ?? [],
  )
  const [root, hosts] = [addresses.rootOf(home), addresses.hostsOf(records)]
  const attachments = entries.filter(
    ({type, status}) => type === 'attachment' && status !== 'trash',
  )
  const blog: Blog = {
    records,
    root,
    report,
    entries: new Map(entries.toReversed().map((entry) => [entry.id, entry])),
    attachments: Map.groupBy(attachments, ({parent}) => parent),
    usesWpml: entries.some(hasWpmlFields),
    categoriesOf: (entry) => categoriesOf(entry, records),
  }
  const taken = sortEntries(entries, report)
  const items = [...taken].map(([key, entry]) => itemOf(key, entry, blog))
  // Each language may have had a folder of its own.
  const languages = [...new Set(items.flatMap(({language}) => language ?? []))]
  const starts = [
    ...languages.map((language) => ({language, start: `${root}/${language}`})),
    ...[root, addresses.frontOf(items) ?? root].map((start) => ({language: undefined, start})),
  ]
  const roots = [root, ...starts.map(({start}) => start)]
  const findFile = await indexFolder(assetsFrom)
  const {uploads, uploadAt} = createUploads(attachments, {
    home,
    hosts,
    findFile,
    entries: blog.entries,
  })

  return {
    prefix: `wp-${hash('sha1', home ? hostOf(home) + root : (channel.get('title') ?? '')).slice(0, 6)}`,
    title: titleOf(channel.get('title') ?? ''),
    language: channel.get('language'),
    home,
    hosts,
    items,
    categories: [...records.categories.values()].map((term) => ({
      key: term.slug,
      title: term.name || term.slug,
      description: term.description || undefined,
      addresses: addresses.categoryAddressesOf(term, records, roots),
    })),
    uploads,
    uploadAt: (address, {key}) => uploadAt(address, taken.get(key)?.link ?? ''),
    lists: starts.map(({language, start}) => ({
      language,
      archives: addresses.archivesOf(records, start),
      feeds: addresses.feedsOf(start),
    })),
  }
}
