import {existsSync, mkdirSync, renameSync, rmSync} from 'node:fs'
import {rm, writeFile} from 'node:fs/promises'
import {join} from 'node:path'
import {randomId} from '../documents/ids.ts'
import {syncToDisk} from '../storage/sync-to-disk.ts'
import type {AssetName} from './asset-names.ts'

/** The uploaded originals, in `DATA_DIR/assets`. */
export class AssetFiles {
  readonly #folder: string
  readonly #incoming: string

  constructor(dataDir: string) {
    this.#folder = join(dataDir, 'assets')
    this.#incoming = join(this.#folder, 'incoming')
    rmSync(this.#incoming, {recursive: true, force: true})
    mkdirSync(this.#incoming, {recursive: true})
  }

  pathOf({fileName}: AssetName): string {
    return join(this.#folder, fileName)
  }

  has(name: AssetName): boolean {
    return existsSync(this.pathOf(name))
  }

  /**
   * Makes the file durable, then calls `commit` in the same tick as it gets its name,
   * so that deleting the same asset cannot come between the two.
   */
  async add<T>(name: AssetName, bytes: Uint8Array, commit: () => T): Promise<T> {
    const partial = join(this.#incoming, randomId())
    let isNew = false
    try {
      await writeFile(partial, bytes, {flush: true})
      isNew = !this.has(name)
      renameSync(partial, this.pathOf(name))
      syncToDisk(this.#folder)
      return commit()
    } catch (error) {
      if (isNew) this.remove(name)
      await rm(partial, {force: true})
      throw error
    }
  }

  remove(name: AssetName): void {
    rmSync(this.pathOf(name), {force: true})
  }
}
