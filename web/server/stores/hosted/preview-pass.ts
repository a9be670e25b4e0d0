import {timingSafeEqual} from 'node:crypto'
import type {SanityClient} from '@sanity/client'
import {validatePreviewUrl} from '@sanity/preview-url-secret'
import {Hono, type Context} from 'hono'
import {setCookie} from 'hono/cookie'
import {parse} from 'hono/utils/cookie'
import type {Logger} from 'pino'
import {
  PREVIEW_PASS_PATH,
  PREVIEW_PREFIX,
  previewPathOf,
} from '../../../../schemas/publishing/preview.ts'
import {keyFor} from '../../base/keys.ts'
import {plainPage, unavailable} from '../../base/plain-page.ts'
import type {NodeEnv} from '../../base/store.ts'

const COOKIE = 'pagewright-preview'
/** An open Studio fetches a new pass each hour, when its own secret expires. */
const LIFETIME_MS = 2 * 3_600_000

const OPEN_AGAIN =
  '<p>Open it again from <a href="/studio/preview" target="_top">the Studio</a>.</p>'
const NEEDS_TOKEN = '<p>Whoever runs the server sets SANITY_TOKEN, which lets it read drafts.</p>'

interface PassOptions {
  client: SanityClient
  secret: string
  siteUrl: string
  now: () => Date
  log: Logger
}

/** Always a path under /preview, whatever was asked for. */
function destinationOf(wanted = '/') {
  const isInside = new RegExp(`^${PREVIEW_PREFIX}([/?#]|$)`).test(wanted)
  return isInside ? wanted : previewPathOf(wanted)
}

/**
 * The server cannot see who is signed in to hosted Sanity. The Studio proves it by storing a secret
 * in the dataset, which is exchanged here for a signed cookie.
 */
export function createPreviewPass({client, secret, siteUrl, now, log}: PassOptions) {
  const passUntil = (expiry: number) => `${expiry}.${keyFor(secret, 'preview', expiry)}`

  function isHeldBy({headers}: Request) {
    const pass = parse(headers.get('cookie') ?? '', COOKIE)[COOKIE] ?? ''
    const expiry = Number.parseInt(pass)
    const [given, wanted] = [Buffer.from(pass), Buffer.from(passUntil(expiry))]
    return (
      expiry > now().getTime() && given.length === wanted.length && timingSafeEqual(given, wanted)
    )
  }

  async function exchange(context: Context) {
    const {isValid, redirectTo} = await validatePreviewUrl(client, context.req.url)
    if (!isValid) return plainPage(401, 'This preview has expired', OPEN_AGAIN)
    setCookie(context, COOKIE, passUntil(now().getTime() + LIFETIME_MS), {
      httpOnly: true,
      sameSite: 'Lax',
      secure: siteUrl.startsWith('https:'),
      maxAge: LIFETIME_MS / 1000,
    })
    context.header('cache-control', 'no-store')
    return context.redirect(destinationOf(redirectTo))
  }

  const routes = new Hono<NodeEnv>().get(PREVIEW_PASS_PATH, exchange).onError((error) => {
    // Only its name: the message quotes the request, and with it the secret.
    log.error(`A preview's secret could not be checked: ${error.name}`)
    return unavailable()
  })
  return {routes, isHeldBy}
}

export const noPreview = () =>
  new Hono<NodeEnv>().on('GET', [PREVIEW_PASS_PATH, `${PREVIEW_PREFIX}/*`], () =>
    plainPage(503, 'Preview is not set up', NEEDS_TOKEN),
  )
