import type {Model} from '../model/model.ts'
import {STARTING_WORDS} from '../publishing/starters.ts'
import {isRecord, stringAt} from '../rules/records.ts'

const HEADING_FIELDS = new Set(['eyebrow', 'heading', 'highlight', 'intro'])

/** A single word is more often a choice, such as a layout, than something that was written. */
function phrasesIn(value: unknown): string[] {
  if (typeof value === 'string') return value.trim().includes(' ') ? [value] : []
  return isRecord(value) || Array.isArray(value) ? Object.values(value).flatMap(phrasesIn) : []
}

/** The example of a form or of a list that fills itself is only a heading, and may well be kept. */
const standsIn = (example: object, type: string, isStock = true) =>
  type === 'hero' ||
  Object.entries(example).some(
    ([name, value]) =>
      !HEADING_FIELDS.has(name) &&
      (!isStock || typeof value === 'object') &&
      phrasesIn(value).length > 0,
  )

/** Whether most of a section's words are still those that it started with. */
export function isMostlyExample(section: unknown, {sections}: Model) {
  const type = stringAt(section, '_type') ?? ''
  const {example, isStock} = sections.get(type) ?? {}
  if (!example || !standsIn(example, type, isStock)) return false
  const examples = new Set(phrasesIn([example, STARTING_WORDS.filter(([name]) => name === type)]))
  const phrases = phrasesIn(section)
  return phrases.filter((phrase) => examples.has(phrase)).length > phrases.length / 2
}
