import {once} from 'node:events'
import {createServer} from 'node:http'
import {brotliCompressSync, brotliDecompressSync} from 'node:zlib'

/** Serves the site from memory on another port, with each page's HTML passed through `change`. */
export async function startMirror(site, change, cleanUp) {
  const copies = new Map()
  async function copy({url, headers: {accept}}) {
    const {status, headers, body} = await site.get(url, {accept, 'accept-encoding': 'br'})
    if (!headers['content-type']?.startsWith('text/html')) return {status, headers, body}
    const html = brotliCompressSync(change(String(brotliDecompressSync(body))))
    return {status, headers: {...headers, 'content-length': html.length}, body: html}
  }
  const server = createServer((request, response) => {
    if (!copies.has(request.url)) copies.set(request.url, copy(request))
    void copies
      .get(request.url)
      .then(({status, headers, body}) => response.writeHead(status, headers).end(body))
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  cleanUp(() => server.close().closeAllConnections())
  return `http://localhost:${server.address().port}`
}
