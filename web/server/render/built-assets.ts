import {readFileSync} from 'node:fs'
import {join} from 'node:path'
import type {Hono} from 'hono'
import {z} from 'zod'
import {ENTRIES, PAGE_SCRIPT} from '../../build/entries.ts'

export const SITE_ASSETS = '/_assets/'
export const STUDIO_ASSETS = '/_studio/'

const names = z.array(z.string()).default([])
const manifestSchema = z.record(
  z.string(),
  z.object({
    file: z.string(),
    isEntry: z.boolean().optional(),
    imports: names,
    css: names,
  }),
)

function readManifest(folder: string) {
  const manifest = manifestSchema.parse(
    JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8')),
  )
  /** What was built from a source file, by default the only entry, then all that it imports. */
  return (source?: string) => {
    const entry = source ? manifest[source] : Object.values(manifest).find(({isEntry}) => isEntry)
    if (!entry)
      throw new Error(`${folder} holds no build of ${source ?? 'it'}. Run "npm run build".`)
    const chunks = new Set([entry])
    for (const chunk of chunks) {
      for (const name of chunk.imports) chunks.add(manifest[name] ?? entry)
    }
    return [...chunks]
  }
}

/** What a page's HTML needs from the site's build. */
export interface SiteAssets {
  /** The preview's script. Its address changes with any of the browser's code, so it names the build. */
  script: string
  /** Every page's own script: inline, or by its address while developing. */
  page: {code: string} | {src: string}
  /** The address of a source file's script, then those of all that it imports. */
  scriptsOf: (source: string) => string[]
  css: string
  /** Where pictures come from, if not from this server. */
  imageOrigin?: string
}

export interface StudioAssets {
  script: string
  stylesheets: string[]
}

/** The browser's code, and the routes that serve it. */
export interface Build {
  site: SiteAssets
  studio: StudioAssets
  routes: Hono
}

export function readSiteAssets(distDir: string): SiteAssets {
  const folder = join(distDir, 'site')
  const read = (file: string) => readFileSync(join(folder, file), 'utf8')
  const chunksOf = readManifest(folder)
  const app = chunksOf(ENTRIES.preview)
  return {
    script: SITE_ASSETS + app[0]?.file,
    page: {code: read(PAGE_SCRIPT.file).trim()},
    scriptsOf: (source) => chunksOf(source).map(({file}) => SITE_ASSETS + file),
    css: app.flatMap(({css}) => css.map(read)).join(''),
  }
}

export function readStudioAssets(distDir: string): StudioAssets {
  const app = readManifest(join(distDir, 'studio'))()
  return {
    script: STUDIO_ASSETS + app[0]?.file,
    stylesheets: app.flatMap(({css}) => css.map((file) => STUDIO_ASSETS + file)),
  }
}
