// Loaded into each thread of the product. SIGUSR2 makes the one that runs THREAD_TO_CRASH throw.
import {isMainThread} from 'node:worker_threads'

const channel = new BroadcastChannel('crash')
channel.unref()
if (isMainThread) process.on('SIGUSR2', () => channel.postMessage(undefined))
else if (process.argv[1].endsWith(process.env.THREAD_TO_CRASH)) {
  channel.addEventListener('message', () => {
    throw new Error('A fault in the thread')
  })
}
