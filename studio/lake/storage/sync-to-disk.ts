import {closeSync, fsyncSync, openSync} from 'node:fs'

/** Makes a file's bytes, or a folder's names, survive a power cut. */
export function syncToDisk(path: string): void {
  // Windows syncs nothing that is open only for reading.
  if (process.platform === 'win32') return
  const descriptor = openSync(path, 'r')
  try {
    fsyncSync(descriptor)
  } finally {
    closeSync(descriptor)
  }
}
