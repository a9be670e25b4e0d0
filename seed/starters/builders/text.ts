import type {StoredBlock} from '../../../schemas/values/stored.ts'
import {link} from './links.ts'

const INLINE = /(\*\*.+?\*\*|`.+?`|\[[^\]]+\]\([^)]+\))/

/** A paragraph. It understands `**bold**`, `` `code` `` and `[label](/path)`. */
export function p(source: string): StoredBlock {
  const markDefs: StoredBlock['markDefs'] = []
  const spanOf = (part: string, index: number) => {
    const [, label, target] = /^\[(.+)\]\((.+)\)$/.exec(part) ?? []
    if (label && target) {
      markDefs.push({_type: 'link', _key: `link${index}`, ...link(undefined, target)})
      return {text: label, marks: [`link${index}`]}
    }
    if (part.startsWith('**')) return {text: part.slice(2, -2), marks: ['strong']}
    if (part.startsWith('`')) return {text: part.slice(1, -1), marks: ['code']}
    return {text: part, marks: []}
  }
  const parts = source.split(INLINE).filter(Boolean)
  const children = parts.map((part, index) => ({_type: 'span' as const, ...spanOf(part, index)}))
  return {_type: 'block', style: 'normal', children, markDefs}
}

export const h2 = (source: string): StoredBlock => ({...p(source), style: 'h2'})

export const h3 = (source: string): StoredBlock => ({...p(source), style: 'h3'})

export const quote = (source: string): StoredBlock => ({...p(source), style: 'blockquote'})

export const bullets = (...items: string[]): StoredBlock[] =>
  items.map((item) => ({...p(item), listItem: 'bullet', level: 1}))

export const numbered = (...items: string[]): StoredBlock[] =>
  items.map((item) => ({...p(item), listItem: 'number', level: 1}))

export const code = (language: string, ...lines: string[]) => ({
  _type: 'code' as const,
  language,
  code: lines.join('\n'),
})

export const button = (label: string, target: string) => ({
  _type: 'siteLink' as const,
  ...link(label, target),
})

export const note = (title: string, text: string) => ({_type: 'note' as const, title, text})

/** A table from rows such as `'Plan | Uptime'`. The first row holds the headings. */
export const table = (caption: string, ...rows: string[]) => ({
  _type: 'table' as const,
  caption,
  rows: rows.map((row) => ({cells: row.split('|').map((cell) => cell.trim())})),
})
