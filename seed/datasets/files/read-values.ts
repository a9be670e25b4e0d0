import {Unreadable} from './problems.ts'

/** Keeps a file that never closes its brace from filling the memory. */
const MOST_CHARACTERS = 64_000_000

const BETWEEN = new Set(' \t\r\n,\uFEFF')
const EXPECTED = 'Give one JSON object a line, or a JSON array of them.'
const CUT_SHORT = 'The document that starts here is cut short, or lacks a closing bracket.'
const ZERO_BYTES =
  'It holds a zero byte. If it is UTF-16 with no byte-order mark, add --encoding utf-16le or utf-16be.'

function parse(text: string, line: number): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    const message = error instanceof Error ? error.message : ''
    const [place = '', within = '1', column] =
      / at position \d+ \(line (\d+) column (\d+)\)/.exec(message) ?? []
    const cause = message
      .replace(place, '')
      .replace(/ in JSON$|is not valid JSON$/, '')
      .trim()
    throw new Unreadable(
      line + Number(within) - 1,
      `This is not valid JSON${column ? ` at column ${column}` : ''}: ${cause.replace(/\s+/g, ' ')}.`,
    )
  }
}

/**
 * The objects in NDJSON or a JSON array, however they are laid out, each with the line that it starts
 * on. It only finds where each ends and leaves the rest to `JSON.parse`, so it holds one at a time.
 */
export async function* readValues(chunks: AsyncIterable<string>) {
  let line = 1
  let arrayLine: number | undefined
  let open: {line: number; text: string; depth: number} | undefined
  let [inString, escaped] = [false, false]
  let [previous, lastToken] = ['', '']

  for await (const chunk of chunks) {
    let start = 0
    for (let at = 0; at < chunk.length; at++) {
      const character = chunk.charAt(at)
      if (character === '\0') throw new Unreadable(line, ZERO_BYTES)
      const endsLine = character === '\r' || character === '\n'
      if (!open) {
        if (character === '{') [open, start] = [{line, text: '', depth: 1}, at]
        else if (character === '[' && !arrayLine) arrayLine = line
        else if (character === ']' && arrayLine) arrayLine = undefined
        else if (!BETWEEN.has(character)) {
          const [seen] = chunk.slice(at, at + 30).split(/[\r\n]/)
          throw new Unreadable(line, `${JSON.stringify(seen)} is not a document. ${EXPECTED}`)
        }
        lastToken = character
      } else if (inString) {
        if (endsLine) {
          throw new Unreadable(
            line,
            'The line ends inside a text. It is cut short, or lacks a quote.',
          )
        }
        inString = escaped || character !== '"'
        escaped = !escaped && character === '\\'
      } else if (character > ' ') {
        const startsLine = previous === '\r' || previous === '\n'
        if (character === '{' && startsLine && !'[,:'.includes(lastToken)) {
          throw new Unreadable(open.line, CUT_SHORT)
        }
        lastToken = character
        if (character === '"') inString = true
        else if (character === '{') open.depth++
        else if (character === '}' && --open.depth === 0) {
          yield {line: open.line, value: parse(open.text + chunk.slice(start, at + 1), open.line)}
          open = undefined
        }
      }
      if (endsLine && !(character === '\n' && previous === '\r')) line++
      previous = character
    }
    if (open) open.text += chunk.slice(start)
    if (open && open.text.length > MOST_CHARACTERS) {
      throw new Unreadable(open.line, `The object that starts here is far too large. ${EXPECTED}`)
    }
  }
  if (open) throw new Unreadable(open.line, CUT_SHORT)
  if (arrayLine) {
    throw new Unreadable(
      line,
      `The file is cut short: the array from line ${arrayLine} never ends.`,
    )
  }
}
