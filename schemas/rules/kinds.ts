export interface PageKind {
  /** What a page stores. */
  value: string
  title: string
  plural: string
  /** What the suggested address of a new page starts with. */
  folder?: string
  /** What search engines are told that such a page offers. */
  describes?: string
}

export interface ProjectCategory {
  value: string
  title: string
}

export const GENERAL: PageKind = {value: 'general', title: 'General', plural: 'General'}
export const LEGAL: PageKind = {value: 'legal', title: 'Legal', plural: 'Legal'}

// Format 1 stores these values and no list of them. They are always understood, and offered to
// staff only where a document holds one.
export const FORMAT_1_KINDS: PageKind[] = [
  {
    value: 'service',
    title: 'Service',
    plural: 'Services',
    folder: '/services',
    describes: 'service',
  },
  {
    value: 'industry',
    title: 'Industry',
    plural: 'Industries',
    folder: '/industries',
    describes: 'audience',
  },
]

export const FORMAT_1_CATEGORIES: ProjectCategory[] = [
  {value: 'web', title: 'Web'},
  {value: 'app', title: 'Mobile Apps'},
  {value: 'ai', title: 'AI Solutions'},
  {value: 'software', title: 'Software'},
  {value: 'seo', title: 'SEO'},
]

/** The stored values, in drafts too. */
export const IN_USE_QUERY = `{
  "kinds": array::unique(*[_type == "page"].kind),
  "categories": array::unique(*[_type == "caseStudy"].category)
}`

export type InUse = Record<'kinds' | 'categories', unknown[]>

const FORMAT_1 = new Set<object>([...FORMAT_1_KINDS, ...FORMAT_1_CATEGORIES])

/** What staff may choose from, of all that is understood. */
export const offered = <Choice extends {value: string}>(known: Choice[], inUse: unknown[]) =>
  known.filter((each) => !FORMAT_1.has(each) || inUse.includes(each.value))
