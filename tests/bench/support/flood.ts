import {once} from 'node:events'
import {connect} from 'node:net'

/**
 * Requests a second over 16 connections. It reads no more of a reply than its status and length,
 * since Node's HTTP client is slower than the servers that this compares.
 */
export async function flood(port, path, headers, ms) {
  const lines = Object.entries(headers).map((header) => `${header.join(': ')}\r\n`)
  const request = Buffer.from(`GET ${path} HTTP/1.1\r\nhost: localhost\r\n${lines.join('')}\r\n`)
  const started = performance.now()
  let answered = 0

  async function keepAsking() {
    let unread = 0
    function callback(length, bytes) {
      if (unread === 0) {
        const bodyAt = bytes.indexOf('\r\n\r\n') + 4
        const head = bytes.toString('latin1', 0, bodyAt)
        const size = /^HTTP\/1.1 200 .*content-length: (\d+)/is.exec(head)?.[1]
        if (!size) return void socket.destroy(new Error(`Unexpected reply: ${head}`))
        unread = bodyAt + Number(size)
      }
      unread -= length
      if (unread > 0) return
      answered += 1
      if (performance.now() - started < ms) socket.write(request)
      else socket.destroy()
    }
    const onread = {buffer: Buffer.alloc(256_000), callback}
    const socket = connect({host: '127.0.0.1', port, noDelay: true, onread})
    socket.write(request)
    await once(socket, 'close')
  }

  await Promise.all(Array.from({length: 16}, keepAsking))
  return (answered * 1000) / (performance.now() - started)
}

/** The same for `count` empty posts, each of which must be answered with a 204. */
export async function floodWithPosts(port, pathOf, headers, count) {
  const lines = Object.entries(headers).map((header) => `${header.join(': ')}\r\n`)
  const rest = `HTTP/1.1\r\nhost: localhost\r\n${lines.join('')}content-length: 0\r\n\r\n`
  const started = performance.now()
  let sent = 0

  async function keepPosting() {
    const socket = connect({host: '127.0.0.1', port, noDelay: true})
    while (sent < count) {
      socket.write(`POST ${pathOf(sent++)} ${rest}`)
      const reply = String((await once(socket, 'data'))[0])
      if (!reply.startsWith('HTTP/1.1 204')) throw new Error(`Unexpected reply: ${reply}`)
    }
    socket.destroy()
  }

  await Promise.all(Array.from({length: 16}, keepPosting))
  return (count * 1000) / (performance.now() - started)
}
