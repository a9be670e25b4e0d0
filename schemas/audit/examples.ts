import {STARTERS} from '../publishing/starters.ts'
import {isRecord, valueAt} from '../rules/records.ts'
import {sections} from '../sections/registry.ts'

const HEADING_FIELDS = new Set(['eyebrow', 'heading', 'highlight', 'intro'])

/** A single word is more often a choice, such as a layout, than something that was written. */
function phrasesIn(value: unknown): string[] {
  if (typeof value === 'string') return value.trim().includes(' ') ? [value] : []
  return isRecord(value) || Array.isArray(value) ? Object.values(value).flatMap(phrasesIn) : []
}

/** The example of a form or of a list that fills itself is only a heading, and may well be kept. */
const standsIn = (example: object, type: string) =>
  type === 'hero' ||
  Object.entries(example).some(
    ([name, value]) =>
      !HEADING_FIELDS.has(name) && typeof value === 'object' && phrasesIn(value).length > 0,
  )

const EXAMPLE_PHRASES = new Map<unknown, Set<string>>(
  sections.flatMap(({type: {name}, example}) => {
    const starting = STARTERS.flatMap(({value}) => value.sections).filter(
      (section) => valueAt(section, '_type') === name,
    )
    return standsIn(example, name) ? [[name, new Set(phrasesIn([example, starting]))]] : []
  }),
)

/** Whether most of a section's words are still those that it started with. */
export function isMostlyExample(section: unknown) {
  const examples = EXAMPLE_PHRASES.get(valueAt(section, '_type'))
  if (!examples) return false
  const phrases = phrasesIn(section)
  return phrases.filter((phrase) => examples.has(phrase)).length > phrases.length / 2
}
