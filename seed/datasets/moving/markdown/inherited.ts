// Front matter that a file takes from elsewhere: Jekyll's `defaults`, and Hugo's `cascade`.
import {join, posix} from 'node:path'
import {listAt, stringAt, valueAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import type {Job} from '../job.ts'
import {splitFrontMatter} from './front-matter.ts'
import type {Layout} from './layout.ts'
import {readText} from './read-text.ts'

/** Those that say where a text is, whether it is public, and whose it is. */
const TAKEN = ['permalink', 'published', 'draft', 'author', 'lang']

interface Rule {
  path: string
  type?: string
  values: unknown
}

async function cascadesIn(folder: string, {sources}: Layout, job: Job) {
  const rules: Rule[] = []
  for (const {file} of sources.filter(({path}) => /(^|\/)_index\./.test(path))) {
    // A broken file is named when its own turn comes.
    const front = await readText(join(folder, file), job.encoding)
      .then(splitFrontMatter)
      .catch(() => undefined)
    const values = front?.fields?.cascade
    if (!valueAt(values, '_target') && !valueAt(values, 'target'))
      rules.push({path: posix.dirname(file), values})
  }
  return rules
}

/** Jekyll's name for what a file is: `posts`, `pages` or a collection's. */
const typeOf = (file: string) => /(?:^|\/)_(\w+)\//.exec(file)?.[1] ?? 'pages'

export async function readInherited(folder: string, layout: Layout, job: Job) {
  const defaults = listAt(layout.config, 'defaults').map((each) => ({
    path: stringAt(each, 'scope', 'path')?.replace(/\/$/, '') ?? '',
    type: stringAt(each, 'scope', 'type'),
    values: valueAt(each, 'values'),
  }))
  // The narrowest has the last word.
  const rules = [...defaults, ...(await cascadesIn(folder, layout, job))].toSorted(
    (a, b) => a.path.length - b.path.length,
  )
  return (file: string): UnknownRecord =>
    Object.fromEntries(
      rules
        .filter(({path}) => !path || `${file}/`.startsWith(`${path}/`))
        .filter(({type}) => !type || type === typeOf(file))
        .flatMap(({values}) => TAKEN.map((name) => [name, valueAt(values, name)]))
        .filter(([, value]) => value !== undefined),
    )
}
