import {decodePath} from '../../../../schemas/rules/paths.ts'
import {wordsOf} from '../html/read-html.ts'
import {tag} from '../html/tag.ts'
import type {Item} from '../old-site.ts'
import type {Note, Report} from '../report.ts'
import {htmlOf} from './block-comments.ts'
import {metaOf, type Entry} from './entry.ts'
import {attachmentsNamed, type Context} from './known-shortcodes.ts'
import {aliasesOf, permalinksOf} from './old-addresses.ts'
import type {Records} from './read-records.ts'
import {seoOf} from './seo.ts'
import {translationOf} from './translations.ts'

const READ_TERMS =
  /^(category|post_tag|tag|language|post_translations|post_format|translation_priority)$/

export interface Blog extends Pick<Context, 'entries' | 'attachments'> {
  records: Records
  root: string
  usesWpml: boolean
  categoriesOf: (entry: Entry) => string[]
  report: Report
}

/** Why something that was no draft becomes one. A scheduled post waits for its date by itself. */
function whyDrafted({status, type, hasPassword, hasGate, date}: Entry) {
  if (status === 'draft') return undefined
  if (hasPassword) return 'it had a password'
  if (hasGate) return 'part of it was for members only'
  if (status === 'future')
    return type === 'post' && date ? undefined : `it was scheduled for ${date}`
  return status === 'publish' ? undefined : `it was ${status}`
}

function pathOf(page: Entry, {entries, root}: Blog, language?: string) {
  const link = URL.parse(page.link)
  const path = link && !link.search ? link.pathname.replace(/\/$/, '') : undefined
  if (path === root || (language && path === `${root}/${language}`)) return '/'
  const line = new Set([page])
  for (const {parent} of line) {
    const above = entries.get(parent)
    if (above?.type === 'page') line.add(above)
  }
  // A dash stands for no name, and is made from the title.
  const names = [...line].map(
    (each) => decodePath(each.slug.replace(/__trashed$/, '')) || (each === page ? '-' : each.title),
  )
  return `/${names
    .map((name) => name.replaceAll('/', '-'))
    .toReversed()
    .join('/')}`
}

function authorOf({creator}: Entry, {authors}: Records) {
  const name = (authors.get(creator)?.name || creator).replace(/@\S+\.\S+/g, '')
  return name ? {key: creator, name} : undefined
}

function noteLosses(entry: Entry, note: Note) {
  const reason = whyDrafted(entry)
  if (reason) note('drafted', reason)
  if (entry.isSticky) note('changed', 'it is no longer pinned to the top')
  if (entry.hasBuilder) note('changed', "only the plain copy of its builder's layout is read")
  for (const key of entry.ownFields) note('fields', key)
  for (const {taxonomy, name} of entry.terms) {
    if (!READ_TERMS.test(taxonomy)) note('fields', `${taxonomy} ${name}`)
  }
}

export function itemOf(key: string, entry: Entry, blog: Blog): Item {
  const {records, root, report} = blog
  const contextFor = (note: Note): Context => ({...blog, entry, note, footnotes: [], reuses: 0})
  const isPage = entry.type === 'page'
  const translation = translationOf(entry, blog.usesWpml)
  const item: Item = {
    key,
    type: isPage ? 'page' : 'post',
    place: entry.place,
    title: entry.title,
    name: isPage ? pathOf(entry, blog, translation.language) : decodePath(entry.slug),
    isDraft: entry.status === 'draft' || Boolean(whyDrafted(entry)),
    date: entry.date,
    modified: entry.modified,
    author: authorOf(entry, records),
    categories: isPage ? [] : blog.categoriesOf(entry),
    seo: {keywords: []},
    ...translation,
    permalinks: permalinksOf(entry),
    aliases: aliasesOf(entry, root),
    html(note) {
      const context = contextFor(note)
      const html = htmlOf(entry.content(), context)
      return html + tag('ol', {}, context.footnotes.map((text) => tag('li', {}, text)).join(''))
    },
  }
  const note = report.on(item)
  const [featured] = attachmentsNamed(
    metaOf(entry, '_thumbnail_id')[0]?.replace(/^(0|-1)$/, '') ?? '',
    contextFor(note),
  )
  item.image = featured && {src: featured.url}
  item.excerpt = (entry.excerpt && wordsOf(htmlOf(entry.excerpt, contextFor(note)))) || undefined
  item.seo = seoOf(entry, records.channel, note)
  noteLosses(entry, note)
  return item
}
