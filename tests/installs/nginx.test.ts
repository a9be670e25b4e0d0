import {execFileSync, spawn} from 'node:child_process'
import {once} from 'node:events'
import {existsSync, readFileSync, writeFileSync} from 'node:fs'
import {request} from 'node:https'
import {createServer} from 'node:net'
import {delimiter, join} from 'node:path'
import {expect, onTestFinished, test} from 'vitest'
import {WebSocket} from 'ws'
import {installProduct} from '../support/product.ts'
import {certificateIn} from '../support/sanity-gateway.ts'

/** The machine's own, or else Debian's, unpacked and not installed so that no service starts. */
function provideNginx(cwd) {
  const folders = [...process.env.PATH.split(delimiter), '/usr/sbin']
  const own = folders.map((folder) => join(folder, 'nginx')).find(existsSync)
  if (own) return own
  const update = process.getuid() === 0 ? 'apt-get update -qq && ' : ''
  execFileSync('sh', ['-c', `${update}apt-get download -qq nginx && dpkg -x nginx_*.deb .`], {cwd})
  return join(cwd, 'usr/sbin/nginx')
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const {port} = server.address()
  await once(server.close(), 'close')
  return port
}

test("the guide's nginx passes pages, long queries, large uploads and the Studio's socket", async () => {
  execFileSync(process.execPath, ['launcher.js', '--task', 'build'])
  const product = installProduct({TRUST_PROXY: 'true'})
  onTestFinished(() => product.remove())
  await product.start()
  const {folder} = product
  const {file, cert: ca} = certificateIn(folder)
  const port = await freePort()

  const sample = /```nginx\n(.*?)```/s
    .exec(readFileSync('docs/production.md', 'utf8'))[1]
    .replace('listen 80', `listen unix:${folder}/plain.sock`)
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace(':3000', `:${new URL(product.url).port}`)
    .replace('/etc/ssl/site/fullchain.pem', file)
    .replace('/etc/ssl/site/privkey.pem', join(folder, 'key.pem'))
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  )
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log off; ${paths.join(' ')} ${sample} }`,
  )
  const args = ['-p', folder, '-e', 'stderr', '-c', 'nginx.conf']
  const nginx = spawn(provideNginx(folder), args, {stdio: 'inherit'})
  onTestFinished(() => void nginx.kill())
  await expect.poll(() => existsSync(join(folder, 'nginx.pid'))).toBe(true)

  const headers = {authorization: `Bearer ${(await product.client()).config().token}`}
  const through = {host: '127.0.0.1', servername: 'localhost', port, ca, headers}
  async function statusOf(path, body) {
    const sent = request({...through, path, method: body ? 'POST' : 'GET'}).end(body)
    const [reply] = await once(sent, 'response')
    return reply.resume().statusCode
  }
  expect([
    await statusOf('/about'),
    await statusOf(`/lake/v1/data/query/blog?query=%22${'a'.repeat(14_800)}%22`),
    await statusOf('/lake/v1/assets/files/blog', Buffer.alloc(20e6)),
  ]).toEqual([200, 200, 200])

  const socket = new WebSocket(`wss://127.0.0.1:${port}/lake/streams`, {
    ...through,
    origin: product.url,
  })
  await once(socket, 'open')
  socket.close()
})
