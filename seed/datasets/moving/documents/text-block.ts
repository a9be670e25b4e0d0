import type {UnknownRecord} from '../../../../schemas/rules/records.ts'
import {passageOf, type Passage} from '../html/pieces.ts'
import {linkOf, type Making} from './links.ts'
import {literal} from './literal.ts'

export function textBlockOf({style, listItem, level, spans}: Passage, making: Making) {
  const markDefs: UnknownRecord[] = []
  const keys = new Map<string, string[]>()

  function markOf(href: string) {
    const link = linkOf(href, making)
    const _key = `link${markDefs.length}`
    if (link) markDefs.push({_type: 'link', _key, ...link})
    return link ? [_key] : []
  }

  const children = spans.map(({text, marks, href}, index) => {
    if (href && !keys.has(href)) keys.set(href, markOf(href))
    return {
      _type: 'span',
      _key: `s${index}`,
      text: marks.includes('code') ? text : literal(text),
      marks: [...marks, ...(keys.get(href ?? '') ?? [])],
    }
  })
  return {_type: 'block', style, listItem, level, markDefs, children}
}

/** A paragraph, if there are words for one. */
export const lineOf = (text: string | undefined, making: Making, href?: string): UnknownRecord[] =>
  text ? [textBlockOf(passageOf(text, href), making)] : []
