import {listAt, stringAt, valueAt} from '../../../../schemas/rules/records.ts'
import {player, tag} from '../html/tag.ts'
import {mendEntities} from './entities.ts'
import {metaOf, isPublic} from './entry.ts'
import {keepLines} from './keep-lines.ts'
import type {Context} from './known-shortcodes.ts'
import {expandShortcodes} from './shortcodes.ts'

const BLOCK_COMMENT = /<!--\s+(\/)?wp:([\w/-]+)\s+(\{(?:(?!-->|<!--)[^])*\}\s+)?(\/)?-->/g
const MOST_REUSED = 100

function parsed(json = '{}'): unknown {
  try {
    return JSON.parse(json)
  } catch {
    return {}
  }
}

/** A block that holds no HTML, since WordPress made that anew for each visitor. */
function standInFor(name: string, json: string | undefined, context: Context, reused: string[]) {
  const settings = parsed(json)
  const id = String(valueAt(settings, 'ref'))
  const shared = name === 'block' && context.entries.get(id)
  if (
    shared &&
    shared.type === 'wp_block' &&
    isPublic(shared) &&
    !reused.includes(id) &&
    context.reuses++ < MOST_REUSED
  )
    return htmlOf(shared.content(), context, [...reused, id])
  if (name === 'footnotes') {
    const notes = listAt(parsed(metaOf(context.entry, 'footnotes')[0]))
    return tag(
      'ol',
      {},
      notes.map((each) => tag('li', {}, stringAt(each, 'content') ?? '')).join(''),
    )
  }
  const url = stringAt(settings, 'url')
  if (url && /embed|social-link/.test(name)) return player(url)
  // A plugin's block keeps its words among its settings.
  context.note('removed', `the block ${name} ${name.includes('/') || shared ? (json ?? '') : ''}`)
  return ''
}

/** What WordPress would show of some content: blocks, classic text and shortcodes, as plain HTML. */
export function htmlOf(content: string, context: Context, reused: string[] = []): string {
  let [html, from, depth] = ['', 0, 0]
  function takeUntil(end: number) {
    const part = mendEntities(expandShortcodes(content.slice(from, end), context))
    html += depth > 0 ? part : keepLines(part)
  }
  for (const {0: whole, 1: closes, 2: name = '', 3: json, 4: isEmpty, index} of content.matchAll(
    BLOCK_COMMENT,
  )) {
    takeUntil(index)
    from = index + whole.length
    if (isEmpty) html += standInFor(name, json, context, reused)
    else if (!/^(freeform|shortcode)$/.test(name)) depth = Math.max(0, depth + (closes ? -1 : 1))
    // Two blocks never share a line, though their HTML may not say so.
    html += '<hr>'
  }
  takeUntil(content.length)
  return html
}
