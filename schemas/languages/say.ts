import {fillPlaceholders} from '../rules/placeholders.ts'

/** The forms of a message that has a `{count}`, by the names that `Intl.PluralRules` gives them. */
export type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & {other: string}

export type Message = string | Plural

export type Values = Record<string, string | number>

/** A message with its values filled in, and its numbers written as the language writes them. */
export function say(language: string, message: Message, values: Values = {}) {
  const text =
    typeof message === 'string'
      ? message
      : (message[new Intl.PluralRules(language).select(Number(values.count))] ?? message.other)
  const written = Object.entries(values).map(([name, each]) => [
    name,
    each.toLocaleString(language),
  ])
  return fillPlaceholders(text, Object.fromEntries(written))
}
