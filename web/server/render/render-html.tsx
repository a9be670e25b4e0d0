import {Readable} from 'node:stream'
import type {ReactNode} from 'react'
import {prerenderToNodeStream} from 'react-dom/static'
import {StaticRouter} from 'react-router-dom'
import {PREVIEW_PREFIX} from '../../../schemas/publishing/preview.ts'
import {App} from '../../ui/app.tsx'
import {FrameContext} from '../../ui/islands/frame-context.ts'
import {PartsContext} from '../../ui/parts.ts'
import {fontFilesOf, themeStylesOf} from '../../ui/theme/theme-styles.ts'
import {ViewContext} from '../../ui/view-context.ts'
import {ROOT_ID, type View} from '../../ui/view.ts'
import type {SiteAssets} from './built-assets.ts'
import {createFrame} from './frame-islands.tsx'
import {createPageStyles} from './page-styles.tsx'
import {policyFor} from './policy.ts'
import {scriptsFor} from './scripts.ts'
import type {SiteModel} from './site-model.ts'

export interface RenderOptions {
  assets: SiteAssets
  model: SiteModel
}

async function renderMarkup(view: View, path: string, {assets, model: {parts}}: RenderOptions) {
  const styles = createPageStyles()
  const errors: unknown[] = []
  const isLive = view.site.preview === 'editable'
  const routed = (children: ReactNode) => (
    <StaticRouter basename={isLive ? PREVIEW_PREFIX : '/'} location={{pathname: path}}>
      {children}
    </StaticRouter>
  )
  const surround = (children: ReactNode) =>
    routed(
      <ViewContext value={view}>
        <PartsContext value={parts}>{children}</PartsContext>
      </ViewContext>,
    )
  const app = (
    <FrameContext value={isLive ? undefined : createFrame({assets, styles, surround})}>
      <App view={view} parts={parts} />
    </FrameContext>
  )
  // React hoists Helmet's tags into the head only when it renders <html> itself. Each element down
  // to the root has one child, so that useId gives the same ids as in the preview.
  const {prelude} = await prerenderToNodeStream(
    <html lang="en" data-whole={view.site.preview && ''}>
      <body>
        <div id={ROOT_ID}>{styles.collect(routed(app))}</div>
      </body>
    </html>,
    // Otherwise a large section is sent in a hidden element that only a script can move into place.
    {progressiveChunkSize: Infinity, onError: (error) => void errors.push(error)},
  )
  const markup = Buffer.concat(await Readable.from(prelude).toArray())
  if (errors.length > 0) throw errors[0]
  return {markup, styles: styles.tags()}
}

/** A whole HTML document, and the Content-Security-Policy that goes with it. */
export async function renderHtml(view: View, path: string, options: RenderOptions) {
  const {assets, model} = options
  const {markup, styles} = await renderMarkup(view, path, options)
  const [{theme}, {fontFaces}] = [view.site, model.parts]
  // A project's own come last, so that they win a tie.
  const styleTags = `<style>${themeStylesOf(theme, fontFaces)}${assets.css}</style>${styles}${model.css && `<style>${model.css}</style>`}`
  const first = [
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    ...(assets.imageOrigin ? [`<link rel="preconnect" href="${assets.imageOrigin}">`] : []),
    ...fontFilesOf(theme, fontFaces).map(
      (href) => `<link rel="preload" as="font" href="${href}" crossorigin>`,
    ),
  ]
  const scripts = scriptsFor(view, assets)
  // Joined as bytes, which spares decoding the whole page and encoding it again.
  const headStart = markup.indexOf('<head>') + '<head>'.length
  const [headEnd, bodyEnd] = [markup.indexOf('</head>'), markup.lastIndexOf('</body>')]
  const html = Buffer.concat([
    markup.subarray(0, headStart),
    Buffer.from(first.join('')),
    markup.subarray(headStart, headEnd),
    Buffer.from(scripts.head + styleTags),
    markup.subarray(headEnd, bodyEnd),
    Buffer.from(scripts.body),
    markup.subarray(bodyEnd),
  ])
  return {
    html,
    policy: policyFor(
      {styleTags, scripts: scripts.inline},
      view,
      assets.imageOrigin,
      model.frameHosts,
    ),
  }
}
