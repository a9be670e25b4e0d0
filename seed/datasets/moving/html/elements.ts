import type {Element, ElementContent} from 'hast'
import type {Note} from '../report.ts'
import type {Piece} from './pieces.ts'
import type {Setting} from './writer.ts'

/** What the reader of one kind of element is given. */
export interface Reading {
  setting: Setting
  note: Note
  read: (nodes: ElementContent[]) => Piece[]
}

export function attributeOf({properties}: Element, ...names: string[]) {
  const values = names.map((name) => [properties[name] ?? []].flat().join(' ').trim())
  return values.find(Boolean)
}

export const hasClass = ({properties: {className}}: Element, pattern: RegExp) =>
  Array.isArray(className) && className.some((name) => pattern.test(String(name)))

export const childrenOf = ({children}: Element, ...tagNames: string[]) =>
  children.filter((child) => child.type === 'element').filter((e) => tagNames.includes(e.tagName))

/** The first element of some kinds, at any depth. */
export function findIn(parent: Element, tagNames: RegExp): Element | undefined {
  for (const child of parent.children) {
    if (child.type !== 'element') continue
    const found = tagNames.test(child.tagName) ? child : findIn(child, tagNames)
    if (found) return found
  }
  return undefined
}

/** With its white space, as code needs it. */
export function sourceTextOf(node: ElementContent): string {
  if (node.type !== 'element') return node.type === 'text' ? node.value : ''
  if (node.tagName === 'br') return '\n'
  if (node.tagName === 'script' || node.tagName === 'style') return ''
  const text = node.children.map(sourceTextOf).join('')
  return /^(p|div|li)$/.test(node.tagName) && !text.endsWith('\n') ? `${text}\n` : text
}
