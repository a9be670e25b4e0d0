import type {Plugin} from 'vite'
import {ENTRIES, PAGE_SCRIPT} from '../../../build/entries.ts'

export const STUDIO_ENTRY = 'studio/app/main.tsx'
export const STYLES = 'web/ui/theme/global.css'

const STALE_PAGE = 'pagewright:stale-page'
const STALE_MARKUP = 'pagewright:stale-markup'
const FAST_REFRESH = "import '@vitejs/plugin-react/preamble';"
const FOLLOW_SERVER = `
import {swapMarkup} from './swap-markup.ts'
import.meta.hot.on('${STALE_PAGE}', () => location.reload())
import.meta.hot.on('${STALE_MARKUP}', swapMarkup)`

/** What decides a page's HTML and is no component, so that the browser cannot swap it in place. */
const SERVER_SIDE = /^(schemas|web\/server|web\/ui\/theme)\//

/** Readies the entries for hot reload, and tells the site when what the server renders has changed. */
export function devPlugin(): Plugin {
  let root = ''
  return {
    name: 'pagewright-dev',
    enforce: 'pre',
    configResolved: (config) => void (root = `${config.root}/`),
    transform(code, id) {
      if (id === root + STUDIO_ENTRY || id === root + ENTRIES.preview)
        return {code: FAST_REFRESH + code, map: null}
      if (id === root + PAGE_SCRIPT.entry)
        return {code: FAST_REFRESH + code + FOLLOW_SERVER, map: null}
      // The server inlines these, as in production. A second copy would override components' styles.
      return id === root + STYLES ? {code: '', map: null} : undefined
    },
    hotUpdate({file, modules, server}) {
      if (this.environment.name !== 'ssr') return
      const {hot} = server.environments.client
      const isOwnStyle = !file.startsWith(root) && file.endsWith('.css')
      if (isOwnStyle || SERVER_SIDE.test(file.slice(root.length))) hot.send(STALE_PAGE)
      else if (modules.length > 0) hot.send(STALE_MARKUP)
    },
  }
}
