import {SAXParser} from 'sax'
import {Unreadable} from '../../files/problems.ts'

export interface XmlNode {
  name: string
  line: number
  attributes: Record<string, string>
  text: string
  children: XmlNode[]
}

/** XML forbids these, and WordPress writes them all the same. */
// oxlint-disable-next-line no-control-regex
const CONTROLS = /[\0-\x08\x0B\x0C\x0E-\x1F\uFFFE\uFFFF]/g
/** Old versions left `&` bare in titles and addresses. The parser keeps it as it is. */
const HARMLESS = /^Invalid character (entity|in entity name)/
const RECORD_DEPTH = 2

/** Starts at the root, since PHP may have printed warnings before it. Lines keep their numbers. */
async function* fromRoot(chunks: AsyncIterable<string>) {
  let before: string | undefined = ''
  for await (const chunk of chunks) {
    if (before === undefined) {
      yield chunk
      continue
    }
    before += chunk
    const start: number = before.search(/<rss[\s>]/)
    if (start < 0 && before.length > 1_000_000) break
    if (start < 0) continue
    yield before.slice(0, start).replace(/[^\n]/g, '') + before.slice(start)
    before = undefined
  }
  if (before !== undefined)
    throw new Unreadable(1, 'It is not a WordPress export. Make one under Tools, Export.')
}

/** Each child of the channel, such as an item or an author, one at a time. Comments are never kept. */
export async function* readXml(chunks: AsyncIterable<string>) {
  const parser = new SAXParser(true, {multipleDocuments: true})
  const open: XmlNode[] = []
  const ready: XmlNode[] = []
  let hasEnded = false

  parser.onopentag = ({name, attributes}) => {
    // Several exports may have been joined into one file.
    if (hasEnded && name !== 'rss') return
    hasEnded = false
    const node = {name, attributes, line: parser.line + 1, text: '', children: []}
    if (open.length > RECORD_DEPTH) open.at(-1)?.children.push(node)
    open.push(node)
  }
  parser.ontext = parser.oncdata = (text) => {
    const node = open.at(-1)
    const isKept = open.length > RECORD_DEPTH && open[RECORD_DEPTH + 1]?.name !== 'wp:comment'
    if (node && isKept) node.text += text
  }
  parser.onclosetag = () => {
    const node = open.pop()
    if (node && open.length === RECORD_DEPTH) ready.push(node)
    // A plugin may have left a title's tags unescaped.
    const field = open.length > RECORD_DEPTH + 1 && open.at(-1)
    if (node && field && !node.name.includes(':')) field.text += node.text
    hasEnded ||= open.length === 0
  }
  parser.onerror = ({message, cause}) => {
    // Caching plugins sign their name under whatever a site sends.
    if (hasEnded || HARMLESS.test(message)) return void parser.resume()
    const inner = open.at(-1)
    const reason =
      cause?.closeTag && inner
        ? `</${cause.closeTag}> does not close <${inner.name}> from line ${inner.line}`
        : message.split('\n')[0]?.replace(/\.$/, '')
    throw new Unreadable(parser.line + 1, `This is not valid XML: ${reason}.`)
  }

  for await (const chunk of fromRoot(chunks)) {
    parser.write(chunk.replace(CONTROLS, ''))
    yield* ready.splice(0)
  }
  if (hasEnded) return
  const inner = open[RECORD_DEPTH] ?? open.at(-1)
  throw new Unreadable(
    parser.line + 1,
    `The file is cut short, inside the <${inner?.name ?? 'rss'}> from line ${inner?.line ?? 1}. Export it again, in parts if the server gives up.`,
  )
}

export const childrenNamed = ({children}: XmlNode, name: string) =>
  children.filter((child) => child.name === name)

export const fieldOf = (node: XmlNode, name: string) =>
  node.children.find((child) => child.name === name)?.text.trim() ?? ''
