import type {ReactNode} from 'react'
import {renderToString} from 'react-dom/server'
import {StaticRouter} from 'react-router-dom'
import {PREVIEW_PREFIX} from '../../../schemas/publishing/preview.ts'
import {App} from '../../ui/app.tsx'
import {FrameContext} from '../../ui/islands/frame-context.ts'
import {ReadingContext} from '../../ui/language/reading.ts'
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

function renderMarkup(view: View, path: string, {assets, model: {parts}}: RenderOptions) {
  const styles = createPageStyles()
  const {reading, direction} = view.site
  const isLive = view.site.preview === 'editable'
  const routed = (children: ReactNode) => (
    <StaticRouter basename={isLive ? PREVIEW_PREFIX : '/'} location={{pathname: path}}>
      {children}
    </StaticRouter>
  )
  const surround = (children: ReactNode) =>
    routed(
      <ViewContext value={view}>
        <ReadingContext value={reading}>
          <PartsContext value={parts}>{children}</PartsContext>
        </ReadingContext>
      </ViewContext>,
    )
  const app = (
    <FrameContext value={isLive ? undefined : createFrame({assets, styles, surround, reading})}>
      <App view={view} parts={parts} />
    </FrameContext>
  )
  // React hoists Helmet's tags into the head only when it renders <html> itself. Each element down
  // to the root has one child, so that useId gives the same ids as in the preview.
  const markup = renderToString(
    <html
      lang={reading.language}
      dir={direction}
      data-whole={view.site.preview && ''}
      data-counted={view.counted}
    >
      <body>
        <div id={ROOT_ID}>{styles.collect(routed(app))}</div>
      </body>
    </html>,
  )
  return {markup, styles: styles.tags()}
}

/** A whole HTML document, and the Content-Security-Policy that goes with it. */
export function renderHtml(view: View, path: string, options: RenderOptions) {
  const {assets, model} = options
  const {markup, styles} = renderMarkup(view, path, options)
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
  const headStart = markup.indexOf('<head>') + '<head>'.length
  const [headEnd, bodyEnd] = [markup.indexOf('</head>'), markup.lastIndexOf('</body>')]
  const parts = [
    '<!DOCTYPE html>',
    markup.slice(0, headStart),
    ...first,
    markup.slice(headStart, headEnd),
    scripts.head + styleTags,
    markup.slice(headEnd, bodyEnd),
    scripts.body,
    markup.slice(bodyEnd),
  ]
  return {
    // Joined as bytes, which spares copying the whole page as text first.
    html: Buffer.concat(parts.map((part) => Buffer.from(part))),
    policy: policyFor(
      {styleTags, scripts: scripts.inline},
      view,
      assets.imageOrigin,
      model.frameHosts,
    ),
  }
}
