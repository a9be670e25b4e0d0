/** Where the browser's code starts. Each island is an entry as well. */
export const ENTRIES = {
  /** The whole app, for the Studio's preview. It reaches every island, and the global styles. */
  preview: 'web/browser/preview/main.tsx',
  hydrate: 'web/browser/islands/hydrate.tsx',
  measure: 'web/browser/measure.ts',
}

/** The script that every page holds inline, and the file of the build that it is kept in. */
export const PAGE_SCRIPT = {entry: 'web/browser/page/main.ts', file: 'page.js'}
