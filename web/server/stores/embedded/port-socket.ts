import {Duplex} from 'node:stream'
import type {MessagePort} from 'node:worker_threads'

/** One end of a connection between threads. A write waits until the other end wants more. */
export function socketOver(port: MessagePort): Duplex {
  let written: (() => void) | undefined
  const socket = new Duplex({
    read: () => port.postMessage('more'),
    // Corked writes come together, so a socket that is destroyed next has sent all of them.
    writev(writes, done) {
      written = done
      port.postMessage(new Uint8Array(Buffer.concat(writes.map(({chunk}) => chunk))))
    },
    final(done) {
      port.postMessage(null)
      done()
    },
    destroy(error, done) {
      port.close()
      done(error)
    },
  })
  port.on('message', (message: Uint8Array | null | 'more') => {
    if (message !== 'more') return void socket.push(message)
    const done = written
    written = undefined
    done?.()
  })
  port.once('close', () => socket.destroy())
  return socket
}
