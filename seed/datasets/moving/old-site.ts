// What the readers of WordPress and Markdown hand over. Nothing after them knows the format.
import type {Note, Subject} from './report.ts'

export interface Person {
  key: string
  name: string
}

export interface Category {
  key: string
  title: string
  description?: string
  addresses: string[]
}

export interface Item extends Subject {
  /** The same in every export of the site. */
  key: string
  type: 'post' | 'page'
  /** A post's slug or a page's whole path, as the old site spelled it. It may be empty. */
  name: string
  isDraft: boolean
  /** ISO 8601. One that names no zone is in the site's. */
  date?: string
  modified?: string
  excerpt?: string
  image?: {src: string; alt?: string}
  author?: Person
  categories: string[]
  seo: {title?: string; description?: string; keywords: string[]; noIndex?: boolean}
  language?: string
  /** What its translations share. */
  group?: string
  /** Where visitors found it, the main address first. */
  permalinks: string[]
  /** What else led to it, such as `/?p=12`. */
  aliases: string[]
  /** Reads its text, as HTML. */
  html: (note: Note) => string
}

/** One of the old site's own pictures or files. */
export interface Upload {
  /** The same for all its copies and sizes. */
  key: string
  /** For the report. */
  name: string
  /** Where it may be on disk, and then on the old site, the best copy first. */
  files: string[]
  urls: string[]
  addresses: string[]
  alt?: string
}

export interface OldSite {
  /** Starts the id of each document, so that two sites can move into one dataset. */
  prefix: string
  title?: string
  language?: string
  /** The address of its home page, if that is known. */
  home?: URL
  /** Those that it has had, as `hostOf` spells them. */
  hosts: Set<string>
  items: Item[]
  categories: Category[]
  /** Its media library, which may hold more than its texts use. */
  uploads: Upload[]
  /** The addresses of each language's lists of posts, and of its feeds. They may end in `/*`. */
  lists: {language?: string; archives: string[]; feeds: string[]}[]
  /** What an address in an item's text stands for, where the old site has its own way to say so. */
  uploadAt: (address: string, from: Item) => Upload | undefined
  itemAt?: (address: string, from: Item) => Item | undefined
}

/** What relative addresses are read against, where a site's own is not known. */
export const NO_HOST = 'http://old.invalid'

/** Without `www.`, since sites answer with it and without. */
export const hostOf = ({host}: URL) => host.replace(/^www\./, '')
