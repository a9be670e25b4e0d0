import {parse as parseToml, TomlError} from 'smol-toml'
import {parse as parseYaml, YAMLParseError} from 'yaml'
import {isRecord, valueAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import {Unreadable} from '../../files/problems.ts'

// With this schema every value is text, so that the title 1.10 keeps its zero.
const AS_TEXT = {schema: 'failsafe', uniqueKeys: false, logLevel: 'error'} as const

/** Ruby's parser lets a quoted value or a list go on at the margin, and old exporters wrote so. */
function parseAsJekyll(text: string): unknown {
  try {
    return parseYaml(text, AS_TEXT)
  } catch {
    return parseYaml(text.replace(/^(?![\s#{}-]|[\w"'-]+ *:(\s|$))(?=.)/gm, ' '), AS_TEXT)
  }
}

/** Settings in TOML, or else in YAML, of which JSON is a part. `above` is the number of lines before them. */
export function parseSettings(text: string, isToml: boolean, above = 0): UnknownRecord {
  try {
    const value: unknown = isToml ? parseToml(text) : parseAsJekyll(text)
    if (value && !isRecord(value)) throw new Unreadable(above + 1, 'It must hold names and values.')
    const entries = Object.entries(isRecord(value) ? value : {})
    return Object.fromEntries(entries.map(([name, each]) => [name.toLowerCase(), each]))
  } catch (error) {
    if (error instanceof Unreadable || !(error instanceof Error)) throw error
    const inYaml = error instanceof YAMLParseError ? error.linePos?.[0].line : undefined
    const line = error instanceof TomlError ? error.line : (inYaml ?? 1)
    const cause = error.message.replace(/^Invalid TOML document: | at line \d[^]*|\n[^]*/g, '')
    throw new Unreadable(above + line, `This is not valid ${isToml ? 'TOML' : 'YAML'}: ${cause}.`)
  }
}

/** A file's front matter, if it has any, and the text after it. */
export function splitFrontMatter(text: string): {fields?: UnknownRecord; body: string} {
  const [opening = '', fence] = /^\s*?^(---|\+\+\+|\{)[ \t]*\n/m.exec(text) ?? []
  if (!fence || !text.startsWith(opening)) return {body: text}
  const above = opening.split('\n').length - 1
  const rest = text.slice(opening.length)
  const ends = {'+++': /^\+\+\+[ \t]*$/m, '{': /^\}[ \t]*$/m}[fence] ?? /^(---|\.\.\.)[ \t]*$/m
  const end = ends.exec(rest)
  if (!end) throw new Unreadable(above, 'The front matter that starts here never ends.')
  const inner = rest.slice(0, end.index)
  const fields = parseSettings(fence === '{' ? `{${inner}}` : inner, fence === '+++', above)
  return {fields, body: rest.slice(end.index + end[0].length)}
}

function textOf(value: unknown) {
  if (value instanceof Date) return value.toISOString()
  const isScalar =
    typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
  const text = isScalar ? String(value).trim() : ''
  return /^(null|~|)$/.test(text) ? undefined : text
}

export type Fields = ReturnType<typeof readFields>

/** Reads values under any of their usual names, such as `cover.image`, and knows which were never read. */
export function readFields(fields: UnknownRecord) {
  const unread = new Set(Object.keys(fields))
  function valuesOf(names: string) {
    return names.split(' ').map((name) => {
      const [first = '', ...rest] = name.split('.')
      unread.delete(first)
      return valueAt(fields, first, ...rest)
    })
  }
  const list = (names: string) =>
    valuesOf(names)
      .flat()
      .flatMap((each) => textOf(each) ?? [])
  return {
    list,
    text: (names: string): string | undefined => list(names)[0],
    /** A list may be written as one line. */
    words: (names: string, between: RegExp) =>
      valuesOf(names).flatMap((value) =>
        (Array.isArray(value) ? value : (textOf(value)?.split(between) ?? [])).flatMap(
          (each) => textOf(each) ?? [],
        ),
      ),
    isOn: (names: string) => list(names).some((each) => /^(true|yes|on)$/i.test(each)),
    isOff: (names: string) => list(names).some((each) => /^(false|no|off)$/i.test(each)),
    unread,
  }
}
