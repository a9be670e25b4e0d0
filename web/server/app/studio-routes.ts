import {Hono} from 'hono'
import {
  STUDIO_SETTINGS_ID,
  type HostedProject,
  type StudioSettings,
} from '../../../schemas/rules/studio-settings.ts'
import {assetsUrlOf} from '../stores/hosted/assets.ts'
import type {StudioAssets} from '../render/built-assets.ts'
import {scriptJson} from '../base/script-json.ts'
import {htmlHeaders} from '../base/headers.ts'

const SANITY_HOSTS =
  'https://*.sanity.io wss://*.sanity.io https://sanity-cdn.com https://*.sanity-cdn.com'

function hostsOf({apiHost}: HostedProject) {
  if (!apiHost) return SANITY_HOSTS
  const {origin} = new URL(apiHost)
  return `${origin} ${origin.replace(/^http/, 'ws')} ${new URL(assetsUrlOf({apiHost})).origin}`
}

// `default-src` is the backstop: whatever a later Studio tries, the browser lets nothing else leave.
function policyFor({hosted}: StudioSettings) {
  const hosts = hosted ? ` ${hostsOf(hosted)}` : ''
  return [
    "default-src 'self'",
    "style-src 'self' 'unsafe-inline'",
    // Hosted staff have the portraits of whichever account they signed in with.
    `img-src 'self' data: blob:${hosted ? ' https:' : ''}${hosts}`,
    "font-src 'self' data:",
    `connect-src 'self' data: blob:${hosts}`,
    "worker-src 'self' blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join('; ')
}

const shellOf = ({script, stylesheets}: StudioAssets, settings: StudioSettings) => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="robots" content="noindex,nofollow">
<meta name="color-scheme" content="light dark">
<title>Pagewright</title>
<link rel="icon" href="data:,">
${stylesheets.map((href) => `<link rel="stylesheet" href="${href}">`).join('')}
<style>html,body,#sanity{height:100%;margin:0}body{overscroll-behavior:none}</style>
<script type="application/json" id="${STUDIO_SETTINGS_ID}">${scriptJson(settings)}</script>
<script type="module" src="${script}"></script>
</head>
<body><div id="sanity"></div><noscript>The Studio needs JavaScript.</noscript></body>
</html>`

/** Every path under /studio gets the same shell; the Studio does its own routing. */
export const studioRoutes = (assets: StudioAssets, settingsNow: () => StudioSettings) =>
  new Hono().get('/studio/*', (context) => {
    const settings = settingsNow()
    const headers = {...htmlHeaders(policyFor(settings)), 'cache-control': 'no-cache'}
    return context.body(shellOf(assets, settings), 200, headers)
  })
