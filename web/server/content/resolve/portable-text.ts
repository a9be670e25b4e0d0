import {DECORATORS} from '../../../../schemas/objects/rich-text.ts'
import {fillPlaceholders} from '../../../../schemas/rules/placeholders.ts'
import {listAt, stringAt, valueAt} from '../../../../schemas/rules/records.ts'
import type {TextBlock} from '../../../../schemas/values/resolved.ts'
import {paragraph} from '../../../../schemas/values/stored.ts'
import {fileUrlOf, pictureOf} from './assets.ts'
import {keysOf, resolveArray} from './containers.ts'
import {linkOf} from './links.ts'
import {GONE, reject, tokenOf, type Resolver, type Scope} from './scope.ts'

const DEEPEST_LIST = 6

/** Imported text has headings that ours does not: a page has one `h1`, and no use for an `h6`. */
const NEAREST_STYLE = new Map(Object.entries({h1: 'h2', h5: 'h4', h6: 'h4'}))

async function uploadLinkOf(link: unknown, scope: Scope) {
  const href =
    fileUrlOf(valueAt(link, 'file'), scope) ?? (await pictureOf(valueAt(link, 'image'), scope))?.url
  return href && {href}
}

async function linksOf(block: unknown, scope: Scope): Promise<TextBlock['markDefs']> {
  const links = await Promise.all(
    listAt(block, 'markDefs').map(async (definition) => {
      const _key = stringAt(definition, '_key')
      const link = (await linkOf(definition, scope)) ?? (await uploadLinkOf(definition, scope))
      return _key && link && link !== GONE ? [{_type: 'link' as const, _key, href: link.href}] : []
    }),
  )
  return links.flat()
}

function listPlaceOf(block: unknown): Pick<TextBlock, 'listItem' | 'level'> {
  const kind = tokenOf(valueAt(block, 'listItem'))
  if (!kind) return {}
  const level = Math.trunc(Number(valueAt(block, 'level'))) || 1
  return {
    listItem: kind === 'number' ? kind : 'bullet',
    level: Math.min(DEEPEST_LIST, Math.max(1, level)),
  }
}

/** Keeps all of a block's text, and of its styles and marks only those that the site can show. */
export const resolveBlock: Resolver = async (shape, block, scope) => {
  const type = valueAt(block, '_type')
  if (type !== 'block') return reject(scope, `has the unknown type "${String(type)}"`)
  const markDefs = await linksOf(block, scope)
  const known = new Set([...DECORATORS, ...markDefs.map(({_key}) => _key)])
  const spans = listAt(block, 'children')
  const children = keysOf(spans).flatMap((_key, index): TextBlock['children'] => {
    const text = valueAt(spans[index], 'text')
    if (typeof text !== 'string') return []
    const stored = listAt(spans[index], 'marks').map(tokenOf)
    const marks = [...known].filter((mark) => stored.includes(mark))
    const facts = marks.includes('code') ? {} : scope.facts
    return [{_type: 'span', _key, text: fillPlaceholders(text, facts), marks}]
  })
  if (!children.some(({text}) => tokenOf(text))) return undefined

  const stored = tokenOf(valueAt(block, 'style')) ?? ''
  const wanted = NEAREST_STYLE.get(stored) ?? stored
  const allowed = listAt(shape, 'styles').some((style) => valueAt(style, 'value') === wanted)
  return {
    _type: type,
    style: allowed ? wanted : 'normal',
    children,
    markDefs,
    ...listPlaceOf(block),
  }
}

/** Some blogs store as a plain string what others store as Portable Text. */
export const resolveRichText: Resolver = (shape, value, scope) =>
  resolveArray(shape, typeof value === 'string' ? [paragraph(value)] : value, scope)
