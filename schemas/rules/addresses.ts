export const fileOf = (path: string, extension: string) =>
  `${path === '/' ? '/index' : path}.${extension}`

export const markdownPathOf = (path: string) => fileOf(path, 'md')
export const pdfPathOf = (path: string) => fileOf(path, 'pdf')

/** The page that `/about.md`, `/index.png` and the like are a form of. */
export const pagePathOf = (file: string) => file.replace(/\.\w+$/, '').replace(/^\/index$/, '/')

export const FEED_PATH = '/rss.xml'
export const SEARCH_PATH = '/search'

/** In characters. The rest of a query parameter is ignored. */
export const LONGEST_PARAM = 200

/** A path with those of the parameters that have a value. */
export function withParams(path: string, params: Record<string, string | undefined>) {
  const search = new URLSearchParams(
    Object.entries(params).flatMap(([name, value]) => (value ? [[name, value]] : [])),
  )
  return search.size > 0 ? `${path}?${search.toString()}` : path
}
