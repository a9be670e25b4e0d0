import {buffer} from 'node:stream/consumers'
import {prerenderToNodeStream} from 'react-dom/static'
import {StaticRouter} from 'react-router-dom'
import {ServerStyleSheet} from 'styled-components'
import {PREVIEW_PREFIX} from '../../../schemas/publishing/preview.ts'
import {renderSection} from '../../sections/registry.tsx'
import {App} from '../../ui/app.tsx'
import {DATA_ID, ROOT_ID, type View} from '../../ui/view.ts'
import type {SiteAssets} from './built-assets.ts'
import {policyFor} from './policy.ts'
import {scriptJson} from '../base/script-json.ts'

async function renderMarkup(view: View, path: string) {
  const sheet = new ServerStyleSheet()
  const brand: Record<string, string | undefined> = {'--brand': view.site.brandColor}
  const errors: unknown[] = []
  // React hoists Helmet's tags into the head only when it renders <html> itself. Each element down
  // to the root has one child, so that useId gives the same ids as in the browser.
  const {prelude} = await prerenderToNodeStream(
    <html lang="en" style={brand} data-whole={view.site.preview && ''}>
      <body>
        <div id={ROOT_ID}>
          {sheet.collectStyles(
            <StaticRouter
              basename={view.site.preview === 'editable' ? PREVIEW_PREFIX : '/'}
              location={{pathname: path}}
            >
              <App view={view} renderSection={renderSection} />
            </StaticRouter>,
          )}
        </div>
      </body>
    </html>,
    // Otherwise a large section is sent in a hidden element that only a script can move into place.
    {progressiveChunkSize: Infinity, onError: (error) => void errors.push(error)},
  )
  const markup = await buffer(prelude)
  if (errors.length > 0) throw errors[0]
  return {markup, styles: sheet.getStyleTags()}
}

/** A whole HTML document, and the Content-Security-Policy that goes with it. */
export async function renderHtml(view: View, path: string, assets: SiteAssets) {
  const {markup, styles} = await renderMarkup(view, path)
  const styleTags = `<style>${assets.css}</style>${styles}`
  const first = [
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    ...(assets.imageOrigin ? [`<link rel="preconnect" href="${assets.imageOrigin}">`] : []),
    ...assets.fonts.map((href) => `<link rel="preload" as="font" href="${href}" crossorigin>`),
  ]
  const last = [
    `<script type="application/json" id="${DATA_ID}">${scriptJson({build: assets.script, view})}</script>`,
    ...assets.imports.map(
      (href) => `<link rel="modulepreload" fetchpriority="low" href="${href}">`,
    ),
    // Deferred, it would share one long task with the restyling that the end of parsing forces.
    `<script type="module" async fetchpriority="low" src="${assets.script}"></script>`,
  ]
  // Joined as bytes, which spares decoding the whole page and encoding it again.
  const headStart = markup.indexOf('<head>') + '<head>'.length
  const [headEnd, bodyEnd] = [markup.indexOf('</head>'), markup.lastIndexOf('</body>')]
  const html = Buffer.concat([
    markup.subarray(0, headStart),
    Buffer.from(first.join('')),
    markup.subarray(headStart, headEnd),
    Buffer.from(styleTags),
    markup.subarray(headEnd, bodyEnd),
    Buffer.from(last.join('')),
    markup.subarray(bodyEnd),
  ])
  return {html, policy: policyFor(styleTags, view, assets.imageOrigin)}
}
