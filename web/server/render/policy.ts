import {hash} from 'node:crypto'
import type {View} from '../../ui/view.ts'
import {framedOriginsOf} from './framed-origins.ts'

const GOOGLE_TAG = 'https://*.googletagmanager.com'
const GOOGLE_ANALYTICS = [
  GOOGLE_TAG,
  'https://*.google-analytics.com',
  'https://*.analytics.google.com',
  'https://analytics.google.com',
  'https://www.google.com',
].join(' ')

const hashOf = (text: string) => `'sha256-${hash('sha256', text, 'base64')}'`

/** A page's Content-Security-Policy. It uses hashes, since a cached page cannot have nonces. */
export function policyFor(
  {styleTags, scripts}: {styleTags: string; scripts: string[]},
  view: View,
  imageOrigin: string | undefined,
  frameHosts: string[],
) {
  const {site} = view
  const frames = new Set([...framedOriginsOf(view), ...frameHosts])
  const inline = [...styleTags.matchAll(/<style[^>]*>(.*?)<\/style>/gs)].map(([, css = '']) => css)
  // In the browser, styled-components adds its rules to an empty element.
  const hashes = [...inline, ''].map(hashOf)
  const [tag, analytics] = site.analyticsId ? [` ${GOOGLE_TAG}`, ` ${GOOGLE_ANALYTICS}`] : ['', '']
  return [
    "default-src 'self'",
    `script-src 'self' ${scripts.map(hashOf).join(' ')}${tag}`,
    `connect-src 'self'${analytics}`,
    `img-src 'self' data:${imageOrigin ? ` ${imageOrigin}` : ''}${analytics}`,
    ...(imageOrigin ? [`media-src 'self' ${imageOrigin}`] : []),
    // The editing overlay writes styles of its own.
    `style-src 'self' ${site.preview === 'editable' ? "'unsafe-inline'" : hashes.join(' ')}`,
    "style-src-attr 'unsafe-inline'",
    `frame-src ${[...frames].join(' ') || "'none'"}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'self'",
  ].join('; ')
}
