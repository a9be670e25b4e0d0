import {defaultSchema, htmlToPortableText, type DeserializerRule} from '@portabletext/html'
import {
  isPortableTextSpan,
  isPortableTextTextBlock,
  type PortableTextTextBlock,
} from '@sanity/types'
import {DECORATORS} from '../../../../schemas/objects/rich-text.ts'
import {safeHref} from '../../../../schemas/rules/links.ts'
import {stringAt} from '../../../../schemas/rules/records.ts'
import {rowsOf} from '../table/grid.ts'
import {cellsOf} from './html-table.ts'

const [TOP_HEADING, LOWEST_HEADING] = [2, 4]

// Wider than the site's own schema, which would turn the headings that it lacks into paragraphs.
const schema = {...defaultSchema, decorators: DECORATORS.map((name) => ({name, value: name}))}

const tables: DeserializerRule = {
  deserialize(node, _next, block) {
    if (!(node instanceof HTMLTableElement)) return undefined
    const lines = cellsOf(node)
    // One cell is a frame around some text, not a table.
    if (lines.flat().length < 2) return undefined
    const caption = node.caption?.textContent.trim()
    return block({_type: 'table', rows: rowsOf(lines), ...(caption && {caption})})
  },
}

const levelOf = (block: unknown) => Number(/^h(\d)$/.exec(stringAt(block, 'style') ?? '')?.[1] ?? 0)

/** Leaves the words of a link that leads into the writer's own file or disk. */
function withUsableLinks(block: PortableTextTextBlock) {
  const markDefs = (block.markDefs ?? []).filter((link) => {
    const href = stringAt(link, 'href') ?? ''
    return safeHref(href) && !href.startsWith('#')
  })
  const known = new Set([...DECORATORS, ...markDefs.map(({_key}) => _key)])
  const children = block.children.map((span) =>
    isPortableTextSpan(span)
      ? {...span, marks: span.marks?.filter((mark) => known.has(mark))}
      : span,
  )
  return {...block, markDefs, children}
}

/** A word processor's HTML as the site's long text. */
export function blocksOf(html: string) {
  const blocks = htmlToPortableText(html, {schema, rules: [tables], whitespaceMode: 'remove'})
  // The title is the page's one h1. Moving every heading down keeps the outline.
  const shift = blocks.some((block) => levelOf(block) === 1) ? TOP_HEADING - 1 : 0
  return blocks.map((block) => {
    if (!isPortableTextTextBlock(block)) return block
    const level = levelOf(block)
    const style = level ? `h${Math.min(level + shift, LOWEST_HEADING)}` : block.style
    return {...withUsableLinks(block), style}
  })
}
