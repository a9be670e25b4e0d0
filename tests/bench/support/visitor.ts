import {setTimeout as sleep} from 'node:timers/promises'

/** Asks for the paths in turn, every 20 ms, until `work` ends. Returns each wait in milliseconds. */
export async function waitsDuring(site, paths, work) {
  const waits = []
  const done = new AbortController()
  async function visit() {
    while (!done.signal.aborted) {
      waits.push(await site.timeOf(paths[waits.length % paths.length]))
      await sleep(20)
    }
  }
  await Promise.all([visit(), work().finally(() => done.abort())])
  return waits
}
