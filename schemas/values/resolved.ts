import type {IconShape} from '../rules/icons.ts'

/** An image, cropped and ready for a size to be added to its address. */
export interface Picture {
  url: string
  width: number
  height: number
  alt: string
  caption?: string
  /** Set for a drawing with a transparent ground, which stands on a plate. A photograph fills its frame. */
  cutOut?: true
  /** The hotspot, as a CSS `object-position`. */
  focus?: string
  /** In the Studio's preview, the `data-sanity` value that opens its field. */
  edit?: string
}

/** Something at another host, which is contacted only when a visitor asks. */
export interface Framed {
  /** Whom the visitor is told that it comes from. */
  service: string
  /** The frame's address. A page's policy allows the hosts that its view has under this name. */
  frameSrc: string
  /** Where it can be seen without a frame. */
  href: string
}

export interface Embedded extends Framed {
  kind: 'map' | 'audio' | 'calendar' | 'form' | 'other'
  /** In pixels. */
  height: number
}

export interface VideoFile {
  href: string
  tracks: {_key: string; src: string; language: string; label: string}[]
}

export interface Video {
  source: VideoFile | Framed
  /** Width over height. */
  ratio: number
  title?: string
  poster?: Picture
  caption?: string
  /** In the Studio's preview, the `data-sanity` value that opens its fields. */
  edit?: string
}

export interface Link {
  label: string
  href: string
}

export interface ListedPage {
  _id: string
  title: string
  href: string
  summary?: string
  icon?: IconShape
  image?: Picture
}

export interface TextBlock {
  _type: 'block'
  _key: string
  style: string
  listItem?: string
  level?: number
  children: {_type: 'span'; _key: string; text: string; marks: string[]}[]
  markDefs: {_type: 'link'; _key: string; href: string}[]
}

/** What each of a collection's documents has, beside its own fields. */
export interface ListedEntry {
  _id: string
  _type: string
  /** Its `title` or its `name`. */
  title: string
  /** Left out for one that has no page. */
  href?: string
  summary?: string
  image?: Picture
  /** Its language, if that is not the reader's. */
  writtenIn?: string
}

/** One page of a collection, with what was asked for. */
export interface EntryList {
  collection: string
  /** Empty where there is nothing to filter by. */
  tabs: Tab[]
  page: number
  pages: number
  entries: ListedEntry[]
}

export interface ListedPost {
  _id: string
  _type: 'post'
  title: string
  href: string
  excerpt?: string
  image?: Picture
  /** The day of publication in the office, as YYYY-MM-DD. */
  day: string
  /** The same, as the reader's language writes it. */
  date: string
  author?: string
  categories: string[]
}

/** One page of the blog, with what was asked for. */
export interface PostSearch {
  text: string
  page: number
  pages: number
  total: number
  tabs: Tab[]
  /** Of the chosen category. */
  description?: string
  posts: ListedPost[]
}

/** A filter that is kept in the address. The one for "all" has no value. */
export interface Tab {
  title: string
  value?: string
  current: boolean
}
