import {daysBetween} from '../../../../schemas/rules/dates.ts'
import type {Item, OldSite} from '../old-site.ts'
import type {FileName} from './file-name.ts'
import type {Layout} from './layout.ts'

const JEKYLL_STYLES = new Map([
  ['date', '/:categories/:year/:month/:day/:title.html'],
  ['pretty', '/:categories/:year/:month/:day/:title/'],
  ['ordinal', '/:categories/:year/:y_day/:title.html'],
  ['none', '/:categories/:title.html'],
])

const ARCHIVES = ['', 'tags/*', 'categories/*', 'page/*']
const FEEDS = ['feed.xml', 'atom.xml', 'index.xml', 'rss.xml', 'feed']

export interface Named extends Pick<Item, 'type' | 'title' | 'date' | 'language'> {
  file: FileName
  slug?: string
  categories: string[]
  /** Its own, in place of the site's. */
  pattern?: string
}

/** As the generators spell a name in an address. */
export const urlised = (text: string) => text.trim().toLowerCase().replace(/\s+/g, '-')

/** Hugo drops most marks from a title, and Astro full stops too. */
const unmarked = (text: string) =>
  urlised(text)
    .replace(/[^\p{L}\p{M}\p{N}._/-]/gu, '')
    .replace(/-+/g, '-')

const joined = (...parts: (string | undefined)[]) => `/${parts.join('/')}`.replace(/\/+/g, '/')

function fill(pattern: string, named: Named, isJekyll: boolean) {
  const {file, slug, title, date = '', categories} = named
  const [year = '', month = '', day = ''] = date.slice(0, 10).split('-')
  const dayOfYear = daysBetween(`${year}-01-01`, date.slice(0, 10)) + 1
  const own = slug ?? (isJekyll ? file.name : file.whole)
  const values = new Map(
    Object.entries({
      year,
      month,
      day,
      short_year: year.slice(2),
      i_month: String(Number(month)),
      i_day: String(Number(day)),
      y_day: String(dayOfYear).padStart(3, '0'),
      categories: categories.map(urlised).join('/'),
      title: isJekyll ? own : unmarked(title),
      slug: slug ?? (isJekyll ? own : unmarked(title)),
      filename: file.whole,
      contentbasename: file.whole,
      section: file.folders[0] ?? '',
      sections: file.folders.join('/'),
      output_ext: '.html',
    }),
  )
  return pattern.replace(/:([a-z_]+)/g, (_, name: string) => urlised(values.get(name) ?? own))
}

/** Where the generator put a text that names no address of its own, the likeliest place first. */
export function usualAddressesOf(named: Named, layout: Layout) {
  const {type, file, slug, date, language} = named
  const isJekyll = layout.generator === 'jekyll'
  const folders = file.folders.length > 0 ? file.folders : [layout.ownSection ?? '']
  const shown = folders.filter((each) => !each.startsWith('_'))
  const plain = urlised(joined(...shown, slug ?? file.whole, '/'))
  const given = named.pattern ?? layout.patternOf(folders[0] ?? '')
  if (isJekyll && type === 'page')
    return [plain, ...(file.isList ? [] : [plain.replace(/\/$/, '.html')])]
  if (isJekyll) {
    if (!date) return []
    const filled = joined(fill(JEKYLL_STYLES.get(given ?? 'date') ?? given ?? '', named, true))
    // Hosts answer with the extension and without it.
    // Older versions leave the spaces in a category's name.
    const spaced = named.categories.reduce(
      (path, each) => path.replace(`/${urlised(each)}/`, () => `/${each}/`),
      filled,
    )
    return [...new Set([filled, spaced])].flatMap((path) => [path, path.replace(/\.html$/, '/')])
  }
  const isPrefixed = file.language && (layout.hasLanguageFolder || language !== layout.language)
  const prefix = isPrefixed || layout.hasLanguageFolder ? (language ?? layout.language) : ''
  const path = joined(prefix, given && !file.isList ? fill(given, named, false) : plain)
  return [...new Set([path, unmarked(path), unmarked(path).replaceAll('.', '')])]
}

/** The lists and feeds that the generators make unasked. */
export function listsOf(sections: string[], languages: string[], {root}: Layout): OldSite['lists'] {
  return [undefined, ...languages].map((language) => {
    const under = (paths: string[]) => paths.map((path) => joined(root, language, path))
    return {
      language,
      archives: under([...ARCHIVES, ...sections.flatMap((each) => [each, `${each}/page/*`])]),
      feeds: under([...FEEDS, ...sections.map((each) => `${each}/index.xml`)]),
    }
  })
}
