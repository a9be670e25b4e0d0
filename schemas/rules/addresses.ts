export const fileOf = (path: string, extension: string) =>
  `${path === '/' ? '/index' : path}.${extension}`

export const markdownPathOf = (path: string) => fileOf(path, 'md')
export const pdfPathOf = (path: string) => fileOf(path, 'pdf')

/** The page that `/about.md`, `/index.png` and the like are a form of. */
export const pagePathOf = (file: string) => file.replace(/\.\w+$/, '').replace(/^\/index$/, '/')

export const FEED_PATH = '/rss.xml'

/** A path with those of the parameters that have a value. */
export function withParams(path: string, params: Record<string, string | undefined>) {
  const search = new URLSearchParams(
    Object.entries(params).flatMap(([name, value]) => (value ? [[name, value]] : [])),
  )
  return search.size > 0 ? `${path}?${search.toString()}` : path
}
