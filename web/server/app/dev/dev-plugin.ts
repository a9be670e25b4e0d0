import type {Plugin} from 'vite'

export const SITE_ENTRY = 'web/browser/main.tsx'
export const STUDIO_ENTRY = 'studio/app/main.tsx'
export const STYLES = 'web/ui/theme/global.css'

const STALE_PAGE = 'pagewright:stale-page'
const FAST_REFRESH = "import '@vitejs/plugin-react/preamble';"
const RELOAD = `import.meta.hot.on('${STALE_PAGE}', () => location.reload());`

/** What decides a page's HTML and is no component, so that the browser cannot swap it in place. */
const SERVER_SIDE = /^(schemas|web\/server|web\/ui\/theme)\//

/** Readies the two entries for hot reload, and reloads the site when its server side changes. */
export function devPlugin(): Plugin {
  let root = ''
  return {
    name: 'pagewright-dev',
    enforce: 'pre',
    configResolved: (config) => void (root = `${config.root}/`),
    transform(code, id) {
      if (id === root + STUDIO_ENTRY) return {code: FAST_REFRESH + code, map: null}
      if (id === root + SITE_ENTRY) return {code: FAST_REFRESH + code + RELOAD, map: null}
      // The server inlines these, as in production. A second copy would override components' styles.
      return id === root + STYLES ? {code: '', map: null} : undefined
    },
    hotUpdate({file, server}) {
      if (this.environment.name === 'ssr' && SERVER_SIDE.test(file.slice(root.length)))
        server.environments.client.hot.send(STALE_PAGE)
    },
  }
}
