import {createReadStream} from 'node:fs'
import {basename} from 'node:path'
import {decodeText} from '../../files/decode-text.ts'
import {openingOf} from '../../files/old-source.ts'
import {Unreadable, type Problem} from '../../files/problems.ts'
import type {Scratch} from '../../files/scratch.ts'
import type {ReadOptions} from '../../import/read-file.ts'
import {entryOf, type Entry} from './entry.ts'
import {fieldOf, readXml, type XmlNode} from './read-xml.ts'
import {titleOf} from './titles.ts'

export interface Term {
  id?: string
  slug: string
  name: string
  parent?: string
  description?: string
}

/** All of an export but its texts, which wait in the scratch file. */
export interface Records {
  /** The channel's own fields, such as `link`. */
  channel: Map<string, string>
  /** Names by login. Email addresses are never read. */
  authors: Map<string, {id: string; name: string}>
  categories: Map<string, Term>
  entries: Entry[]
  problems: Problem[]
}

function nameOf(author: XmlNode) {
  const [shown = '', first, last] = ['display', 'first', 'last'].map((part) =>
    titleOf(fieldOf(author, `wp:author_${part}_name`)),
  )
  return (shown.includes('@') ? '' : shown) || `${first} ${last}`.trim() || shown
}

function take(node: XmlNode, {channel, authors, categories}: Records) {
  const field = (name: string) => structuredClone(fieldOf(node, `wp:${name}`))
  if (node.name === 'wp:author' || node.name === 'wp:wp_author') {
    authors.set(field('author_login'), {id: field('author_id'), name: nameOf(node)})
  } else if (node.name === 'wp:category') {
    const slug = field('category_nicename')
    categories.set(slug, {
      slug,
      id: field('term_id'),
      name: titleOf(field('cat_name')),
      parent: field('category_parent'),
      description: titleOf(field('category_description')),
    })
  } else if (node.children.length === 0 && !channel.has(node.name)) {
    channel.set(node.name, node.text.trim())
  }
}

/** Old blogs were often in Latin-1, and say so. */
const declaredEncodingOf = (opening: string) =>
  /<\?xml[^>]*encoding=["'](iso-8859-(?:[1-8]|1[03-5])|windows-125\d|koi8-r|euc-[jk][pr]|shift_jis|gbk|big5)["']/i.exec(
    opening,
  )?.[1]

/** A large site may have been exported in several files. */
export async function readRecords(files: string[], scratch: Scratch, options: ReadOptions) {
  const records: Records = {
    channel: new Map(),
    authors: new Map(),
    categories: new Map(),
    entries: [],
    problems: [],
  }
  const {entries, problems, channel} = records
  for (const path of files) {
    const file = files.length > 1 ? basename(path) : undefined
    try {
      const encoding = options.encoding ?? declaredEncodingOf(await openingOf(path))
      for await (const node of readXml(decodeText(createReadStream(path), encoding))) {
        if (node.name === 'item') entries.push(entryOf(node, file, scratch))
        else take(node, records)
        options.progress?.('Reading items', entries.length)
      }
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error
      problems.push({file, line: error.line, message: error.message})
    }
  }
  if (problems.length === 0 && !channel.has('wp:wxr_version') && !entries.some(({id}) => id)) {
    problems.push({
      message: 'It is a feed, and not a WordPress export. Make one under Tools, Export.',
    })
  }
  return records
}
