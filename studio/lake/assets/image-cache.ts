import {mkdirSync, readdirSync, rmSync, statSync} from 'node:fs'
import {readFile, rename, rm, writeFile} from 'node:fs/promises'
import {join} from 'node:path'
import {LRUCache} from 'lru-cache'
import type {Logger} from 'pino'
import {limits} from '../limits.ts'

const PARTIAL = '.partial'

/** Converted images on disk. The least recently used go first, and equal requests share one job. */
export class ImageCache {
  readonly #folder: string
  readonly #log: Logger
  readonly #files: LRUCache<string, true>
  readonly #jobs = new Map<string, Promise<Buffer>>()

  constructor(folder: string, log: Logger, maxBytes: number = limits.imageCacheBytes) {
    this.#folder = folder
    this.#log = log
    this.#files = new LRUCache({
      max: limits.imageCacheFiles,
      maxSize: maxBytes,
      dispose: (_, name) => rmSync(join(folder, name), {force: true}),
    })
    mkdirSync(folder, {recursive: true})
    const found = readdirSync(folder).map((name) => ({name, stats: statSync(join(folder, name))}))
    for (const {name, stats} of found.toSorted((a, b) => a.stats.mtimeMs - b.stats.mtimeMs)) {
      if (name.endsWith(PARTIAL) || stats.size === 0) rmSync(join(folder, name))
      else this.#files.set(name, true, {size: stats.size})
    }
  }

  has(name: string): boolean {
    return this.#files.has(name)
  }

  get(name: string, make: () => Promise<Buffer>): Promise<Buffer> {
    const job =
      this.#jobs.get(name) ?? this.#readOrMake(name, make).finally(() => this.#jobs.delete(name))
    this.#jobs.set(name, job)
    return job
  }

  async #readOrMake(name: string, make: () => Promise<Buffer>): Promise<Buffer> {
    const path = join(this.#folder, name)
    const cached = this.#files.get(name) && (await readFile(path).catch(() => undefined))
    if (cached) return cached
    this.#files.delete(name)
    const bytes = await make()
    try {
      await writeFile(path + PARTIAL, bytes, {flush: true})
      await rename(path + PARTIAL, path)
      this.#files.set(name, true, {size: bytes.length})
    } catch (error) {
      this.#log.warn({err: error}, 'Could not cache an image')
      await rm(path + PARTIAL, {force: true})
    }
    return bytes
  }

  /** Also covers conversions that are still running. */
  forget(prefix: string): void {
    for (const name of Array.from(this.#files.keys()))
      if (name.startsWith(prefix)) this.#files.delete(name)
    for (const [name, job] of this.#jobs) {
      if (name.startsWith(prefix)) job.then(() => this.#files.delete(name)).catch(() => undefined)
    }
  }

  async idle(): Promise<void> {
    await Promise.allSettled(this.#jobs.values())
  }
}
