import {execFileSync} from 'node:child_process'
import {once} from 'node:events'
import {readFileSync} from 'node:fs'
import {createSecureServer} from 'node:http2'
import {join} from 'node:path'
import {getRequestListener} from '@hono/node-server'
import {Hono} from 'hono'
import {cors} from 'hono/cors'

export function certificateIn(folder) {
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(folder, name))
  const subject = ['-subj', '/CN=localhost', '-addext', 'subjectAltName=DNS:localhost']
  const request = ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', cert]
  execFileSync('openssl', [...request, ...subject], {stdio: 'ignore'})
  return {file: cert, key: readFileSync(key), cert: readFileSync(cert)}
}

/**
 * Makes a running embedded store look to a browser as hosted Sanity does: on another origin, over
 * HTTP/2, with CORS, and with a sign-in that ends in a session id. Whoever signs in gets `token`.
 */
export async function startGateway(store, token) {
  const {file, ...tls} = certificateIn(store.folder)
  let passedOn = 0
  let given = token
  const app = new Hono()
    .use(cors({origin: (origin) => origin, credentials: true}))
    .get('/:version/auth/providers', (c) =>
      c.json({providers: [{name: 'sanity', title: 'E-mail / password', url: `${url}/login`}]}),
    )
    .get('/login', (c) => c.redirect(`${c.req.query('origin')}#sid=${'s'.repeat(32)}`))
    .get('/:version/auth/exchange', (c) => c.json({}))
    .get('/:version/auth/fetch', (c) => c.json({token: given}))
    .all('*', async ({req}) => {
      const {pathname, search} = new URL(req.url)
      const kept = ['authorization', 'accept', 'content-type'].filter((name) => req.header(name))
      if (pathname.endsWith('/users/me') && !req.header('authorization')) return Response.json({})
      // Anyone may follow a public dataset's published content.
      const isOpen = pathname.includes('/data/live/events/') && !search.includes('includeDrafts')
      const own = isOpen ? {authorization: `Bearer ${token}`} : {}
      passedOn++
      const reply = await fetch(`${store.url}/lake${pathname}${search}`, {
        method: req.method,
        headers: {...Object.fromEntries(kept.map((name) => [name, req.header(name)])), ...own},
        body: ['GET', 'HEAD'].includes(req.method) ? undefined : await req.arrayBuffer(),
      })
      const headers = {'content-type': reply.headers.get('content-type') ?? ''}
      return new Response(reply.body, {status: reply.status, headers})
    })
  const answer = getRequestListener(app.fetch, {overrideGlobalObjects: false})
  const server = createSecureServer({...tls, allowHTTP1: true}, (...call) => void answer(...call))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `https://localhost:${server.address().port}`
  return {
    url,
    certificate: file,
    requests: () => passedOn,
    signInWith: (next) => void (given = next),
    stop: () => void server.close(),
  }
}
