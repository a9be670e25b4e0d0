import {readFileSync} from 'node:fs'
import {join} from 'node:path'
import type {Hono} from 'hono'
import {z} from 'zod'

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
    assets: names,
  }),
)

function readEntry(folder: string) {
  const manifest = manifestSchema.parse(
    JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8')),
  )
  const entry = Object.values(manifest).find(({isEntry}) => isEntry)
  if (!entry) throw new Error(`${folder} holds no build. Run "npm run build".`)
  const chunks = new Set([entry])
  for (const chunk of chunks) {
    for (const name of chunk.imports) chunks.add(manifest[name] ?? entry)
  }
  return {
    script: entry.file,
    imports: [...chunks].slice(1).map(({file}) => file),
    css: [...chunks].flatMap(({css}) => css),
    assets: entry.assets,
  }
}

/** What a page's HTML needs from the site's build. */
export interface SiteAssets {
  script: string
  imports: string[]
  fonts: string[]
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
  const {script, imports, css, assets} = readEntry(folder)
  return {
    script: SITE_ASSETS + script,
    imports: imports.map((file) => SITE_ASSETS + file),
    fonts: assets.filter((file) => file.includes('latin-wght')).map((file) => SITE_ASSETS + file),
    css: css.map((file) => readFileSync(join(folder, file), 'utf8')).join(''),
  }
}

export function readStudioAssets(distDir: string): StudioAssets {
  const {script, css} = readEntry(join(distDir, 'studio'))
  return {script: STUDIO_ASSETS + script, stylesheets: css.map((file) => STUDIO_ASSETS + file)}
}
