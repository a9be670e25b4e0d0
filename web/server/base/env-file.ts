import {existsSync, readFileSync} from 'node:fs'
import {parseEnv} from 'node:util'

/** Adds a file's variables to the environment, which wins. Node's own loader trips on a byte-order mark. */
export function loadEnvFile(path: string, environment: Record<string, string | undefined>) {
  if (!existsSync(path)) return
  const text = new TextDecoder().decode(readFileSync(path))
  if (text.includes('\0')) throw new Error(`${path} is saved as UTF-16. Save it as UTF-8.`)
  for (const [name, value] of Object.entries(parseEnv(text))) environment[name] ??= value
}
