import {addressPart} from '../../../../schemas/rules/paths.ts'
import type {UnknownRecord} from '../../../../schemas/rules/records.ts'
import {Unreadable} from '../../files/problems.ts'
import {wordsOf} from '../html/read-html.ts'
import type {Job} from '../job.ts'
import type {Item} from '../old-site.ts'
import {isoDateOf} from './dates.ts'
import type {FileName} from './file-name.ts'
import {readFields, splitFrontMatter, type Fields} from './front-matter.ts'
import {POSTS_FOLDER, type Layout, type Source} from './layout.ts'
import {usualAddressesOf} from './old-addresses.ts'
import {expandComponents, expandTemplates} from './templates.ts'
import {toHtml} from './to-html.ts'
import {whyWithheld} from './withheld.ts'

const IMAGES =
  `image image.path image.src image.url image.feature cover cover.image cover.src heroimage
  heroimage.src featured_image featuredimage featureimage coverimage cover_image header.image
  header.overlay_image thumbnail banner images`.replace(/\s+/g, ' ')
const ALTS = 'image.alt cover.alt heroimage.alt imagealt image_alt heroimagealt coveralt alt'
/** Switches of a theme, which hold no words. */
const SWITCHES = /^(comments|toc|showtoc|weight|math|share|sitemap|menus?|author_profile)$/
const HEADING = /^\s*(?:# +(.+?)[ #]*|(.+)\n=+ *)(?:\n|$)/

export interface Reading extends Source {
  name: FileName
  layout: Layout
  /** Whether the site keeps its posts in a folder of their own. */
  hasPostsFolder: boolean
  inherited: UnknownRecord
}

function dateIn(names: string, fields: Fields, text: string) {
  const written = fields.text(names)
  const date = written && isoDateOf(written)
  if (!written || date) return date
  const line = text.slice(0, Math.max(0, text.indexOf(written))).split('\n').length
  throw new Unreadable(
    line,
    `"${written}" is not a date that can be read. Write it like 2024-01-31.`,
  )
}

function typeOf(fields: Fields, isDated: boolean, {name, layout, hasPostsFolder}: Reading) {
  const said = fields.list('type layout').find((each) => /^(posts?|page)$/.test(each))
  if (name.isList || said === 'page') return 'page'
  if (said || layout.ownSection || name.folders.some((each) => POSTS_FOLDER.test(each)))
    return 'post'
  const isAtTop = layout.generator === 'hugo' && name.folders.length === 0
  return isDated && !hasPostsFolder && !isAtTop ? 'post' : 'page'
}

/** One file as an item, or nothing if it is no text of the site. */
export function itemOf(text: string, reading: Reading, {scratch, report}: Job): Item | undefined {
  const {file, path, name, layout} = reading
  const {fields: front, body: whole} = splitFrontMatter(text)
  if (!front && /^(readme|licen[cs]e|changelog|contributing)$/i.test(name.whole)) return undefined
  if (!text.trim() || (name.whole === '404' && name.folders.length === 0)) return undefined
  const fields = readFields({...reading.inherited, ...front})
  // The title is the page's heading, so a text need not start with it again.
  const [opening = '', ...headings] = HEADING.exec(whole) ?? []
  const heading = wordsOf(toHtml(headings.find(Boolean) ?? ''))
  const title = fields.text('title') ?? heading
  const body = scratch.putAside(title === heading ? whole.slice(opening.length) : whole)

  const date =
    dateIn('publishdate pubdate pubdatetime publisheddate date', fields, text) ??
    (name.day && isoDateOf(name.day))
  const type = typeOf(fields, Boolean(date), reading)
  const isJekyll = layout.generator === 'jekyll'
  const above = isJekyll ? name.folders.slice(0, Math.max(0, name.folders.indexOf('_posts'))) : []
  const between = isJekyll ? /\s*,\s*|\s+(?![^]*,)(?<!,[^]*)/ : /,/
  const categories = [...above, ...fields.list('category'), ...fields.words('categories', between)]
  const [slug, language] = [fields.text('slug'), fields.text('lang language') ?? name.language]
  const written = fields.text('permalink url')
  const pattern = written && /\/:[a-z]/.test(`/${written}`) ? written : undefined
  // An address goes by `date`, also where another field says when it was published.
  const day = isoDateOf(fields.text('date') ?? '') ?? date
  const named = {type, title, date: day, language, slug, categories, pattern, file: name} as const
  const rooted = (address: string) =>
    /^https?:/.test(address) ? address : `${layout.root}/${address.replace(/^\//, '')}`
  const own = written?.replace(/^https?:.*|.*:[a-z].*/, '')
  const addresses = own ? [own] : usualAddressesOf(named, layout)
  const pagePath =
    own ?? ['', ...name.folders.filter((each) => each[0] !== '_'), slug ?? name.whole].join('/')
  const author = fields.text('author author.name authors')
  const [image, alt] = [fields.text(IMAGES), fields.text(ALTS)]
  const expiry = dateIn('expirydate', fields, text)
  const isWaiting = type === 'page' && date && Date.parse(date) > Date.now()
  const hasExpired = expiry && Date.parse(expiry) < Date.now()
  const withheld = whyWithheld(reading, layout, fields, Boolean(front))

  const item: Item = {
    key: path,
    type,
    place: {file},
    title: title || name.name.replace(/[-_]+/g, ' '),
    name:
      type === 'post'
        ? (slug?.split('/').findLast(Boolean) ?? name.name)
        : `/${pagePath.replace(/^\/|(\/index)?\.html?$|\/$/g, '')}`,
    isDraft:
      [
        fields.isOn('draft private'),
        fields.isOff('published'),
        isWaiting,
        hasExpired,
        withheld,
      ].some(Boolean) || [...name.folders, layout.ownSection].includes('_drafts'),
    date,
    modified: isoDateOf(
      fields.text('lastmod last_modified_at updateddate moddatetime updated') ?? '',
    ),
    excerpt:
      wordsOf(toHtml(fields.text('excerpt summary subtitle description') ?? '')) || undefined,
    image: image ? {src: image, alt} : undefined,
    author: author
      ? {key: author.toLowerCase(), name: layout.authorNamed(author) ?? author}
      : undefined,
    categories: type === 'post' ? categories : [],
    seo: {
      title: fields.text('seo_title seotitle seo.title meta_title'),
      description: fields.text('seo_description seo.description meta_description description'),
      keywords: [...new Set(fields.words('tags tag keywords', between))],
      noIndex: fields.isOn('noindex robotsnoindex') || undefined,
    },
    language,
    group: fields.text('translationkey ref lang-ref') ?? [...name.folders, name.whole].join('/'),
    permalinks: [...addresses, ...fields.list('aliases redirect_from')].map(rooted),
    aliases: [],
    html(note) {
      const source = body()
      const plain = file.endsWith('.mdx')
        ? expandComponents(source, note)
        : expandTemplates(source, layout.root, note)
      return /\.html?$/.test(file)
        ? plain.replace(/^(~{3,})(.*)\n([^]*?)\n\1$/gm, (code) => toHtml(code))
        : toHtml(plain, {isMdx: file.endsWith('.mdx')})
    },
  }
  const note = report.on(item)
  if (withheld) note('drafted', withheld)
  if (isWaiting) note('drafted', `it was scheduled for ${date}`)
  if (hasExpired) note('drafted', `it expired on ${expiry}`)
  for (const other of fields.list('authors author').filter((each) => each !== author))
    note('fields', `a further author, ${other}`)
  for (const unread of fields.unread) if (!SWITCHES.test(unread)) note('fields', unread)
  return item
}

export const categoryKeyOf = (title: string) => addressPart(title) || title
