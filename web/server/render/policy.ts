import {hash} from 'node:crypto'
import type {View} from '../../ui/view.ts'

const GOOGLE_TAG = 'https://*.googletagmanager.com'
const GOOGLE_ANALYTICS = [
  GOOGLE_TAG,
  'https://*.google-analytics.com',
  'https://*.analytics.google.com',
  'https://analytics.google.com',
  'https://www.google.com',
].join(' ')

/**
 * A page's Content-Security-Policy. It uses hashes, since a cached page cannot have nonces, and it
 * must suit every page that the browser may navigate to from this one.
 */
export function policyFor(styleTags: string, {site}: View, imageOrigin?: string) {
  const inline = [...styleTags.matchAll(/<style[^>]*>(.*?)<\/style>/gs)].map(([, css = '']) => css)
  // In the browser, styled-components adds its rules to an empty element.
  const hashes = [...inline, ''].map((css) => `'sha256-${hash('sha256', css, 'base64')}'`)
  const [tag, analytics] = site.analyticsId ? [` ${GOOGLE_TAG}`, ` ${GOOGLE_ANALYTICS}`] : ['', '']
  return [
    "default-src 'self'",
    `script-src 'self'${tag}`,
    `connect-src 'self'${analytics}`,
    `img-src 'self' data:${imageOrigin ? ` ${imageOrigin}` : ''}${analytics}`,
    // The editing overlay writes styles of its own.
    `style-src 'self' ${site.preview === 'editable' ? "'unsafe-inline'" : hashes.join(' ')}`,
    "style-src-attr 'unsafe-inline'",
    'frame-src https://www.openstreetmap.org',
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'self'",
  ].join('; ')
}
