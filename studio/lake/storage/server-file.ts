import {readFileSync, renameSync, rmSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {z} from 'zod'

const serverFile = z.object({url: z.url(), token: z.string()})

/** How the CLI finds the running server, and proves that it may read DATA_DIR. */
export type ServerFile = z.infer<typeof serverFile>

const pathIn = (dataDir: string) => join(dataDir, 'server.json')

export function writeServerFile(dataDir: string, contents: ServerFile): void {
  const partial = `${pathIn(dataDir)}.partial`
  rmSync(partial, {force: true})
  writeFileSync(partial, JSON.stringify(contents), {mode: 0o600, flag: 'wx'})
  renameSync(partial, pathIn(dataDir))
}

export function readServerFile(dataDir: string): ServerFile | undefined {
  try {
    return serverFile.parse(JSON.parse(readFileSync(pathIn(dataDir), 'utf8')))
  } catch {
    return undefined
  }
}

export function removeServerFile(dataDir: string): void {
  rmSync(pathIn(dataDir), {force: true})
}
