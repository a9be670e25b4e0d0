import {ENTRIES} from '../../build/entries.ts'
import {DATA_ID, type View} from '../../ui/view.ts'
import {scriptJson} from '../base/script-json.ts'
import type {SiteAssets} from './built-assets.ts'
import {dismissalScript} from './remember-dismissal.ts'
import {SPECULATION_RULES} from './speculation.ts'

function moduleTags([entry, ...imports]: string[]) {
  return [
    ...imports.map((href) => `<link rel="modulepreload" fetchpriority="low" href="${href}">`),
    `<script type="module" async fetchpriority="low" src="${entry}"></script>`,
  ].join('')
}

/** A page's script elements, for the ends of its head and its body, and the code that is inline. */
export function scriptsFor(view: View, {page, scriptsOf}: SiteAssets) {
  const {preview, analyticsId, announcement} = view.site
  const own = 'code' in page ? `<script>${page.code}</script>` : moduleTags([page.src])
  const inline = 'code' in page ? [page.code] : []
  if (preview === 'editable') {
    const data = `<script type="application/json" id="${DATA_ID}">${scriptJson({view})}</script>`
    return {head: own, body: data + moduleTags(scriptsOf(ENTRIES.preview)), inline}
  }
  const rules = `<script type="speculationrules">${SPECULATION_RULES}</script>`
  const dismissal = announcement ? [dismissalScript(announcement)] : []
  return {
    head: own + dismissal.map((code) => `<script>${code}</script>`).join(''),
    body: rules + (analyticsId ? moduleTags(scriptsOf(ENTRIES.measure)) : ''),
    inline: [...inline, ...dismissal, SPECULATION_RULES],
  }
}
