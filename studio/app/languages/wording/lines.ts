import {en} from '../../../../schemas/languages/catalogues/en.ts'
import {catalogueOf, pluralFormsOf} from '../../../../schemas/languages/locale.ts'
import type {Message} from '../../../../schemas/languages/say.ts'
import {PLACEHOLDERS} from '../../../../schemas/rules/placeholders.ts'
import {FORMS_AND_MAIL} from './groups.ts'

/** One text that staff can reword: a message, or one form of a plural. */
export interface Line {
  name: string
  group: string
  english: string
  /** What the site says while staff have written nothing. */
  shipped: string
  /** The numbers that a plural's form is for. */
  numbers?: string
  allowed: string[]
  needed: string[]
}

type Groups = Record<string, Record<string, Message>>

const NUMBERS = [...Array.from({length: 201}, (_, number) => number), 1e6, 2e6, 3e6, 4e6]
const FRACTIONS = [0.5, 1.5, 2.5, 3.5]
const MOST_EXAMPLES = 3

const placeholdersIn = (text: string) => [...new Set(text.match(/\{\w+\}/g))]

function examplesOf(language: string) {
  const rules = new Intl.PluralRules(language)
  const order = ['zero', 'one', 'two', 'few', 'many', 'other']
  const forms = pluralFormsOf(language).toSorted((a, b) => order.indexOf(a) - order.indexOf(b))
  return forms.map((form) => {
    const among = (numbers: number[]) => numbers.filter((number) => rules.select(number) === form)
    const all = among(NUMBERS).length > 0 ? among(NUMBERS) : among(FRACTIONS)
    const shown = all.slice(0, MOST_EXAMPLES).map((number) => number.toLocaleString('en'))
    const numbers = shown.join(', ') + (all.length > MOST_EXAMPLES ? '…' : '')
    return {form, numbers, isOneNumber: all.length === 1}
  })
}

const textOf = (message: Message, form: Intl.LDMLPluralRule = 'other') =>
  typeof message === 'string' ? message : (message[form] ?? message.other)

export function linesOf(language: string): Line[] {
  const source: Groups = en
  const catalogue: Groups = catalogueOf(language) ?? en
  const forms = examplesOf(language)
  return Object.entries(source).flatMap(([group, messages]) =>
    Object.entries(messages).flatMap(([key, message]): Line[] => {
      const own = catalogue[group]?.[key] ?? message
      const facts = FORMS_AND_MAIL.includes(group) ? PLACEHOLDERS.map((name) => `{${name}}`) : []
      const values = placeholdersIn(textOf(message)).filter((each) => !facts.includes(each))
      const base = {group, allowed: [...values, ...facts], needed: values}
      const name = `${group}.${key}`
      if (typeof message === 'string')
        return [{...base, name, english: message, shipped: textOf(own)}]
      return forms.map(({form, numbers, isOneNumber}) => {
        const shipped = textOf(own, form)
        // "One result" needs no figure.
        const needsCount = !isOneNumber && shipped.includes('{count}')
        const needed = values.filter((each) => each !== '{count}' || needsCount)
        const {allowed} = base
        return {
          group,
          allowed,
          needed,
          name: `${name}.${form}`,
          english: textOf(message, form),
          shipped,
          numbers,
        }
      })
    }),
  )
}

/** What is wrong with the braces in staff's text, if anything. */
export function warningFor({allowed, needed}: Line, text: string) {
  if (!text.trim()) return undefined
  const unknown = text.match(/\{[^{}]*\}/g)?.filter((each) => !allowed.includes(each)) ?? []
  const lost = needed.filter((each) => !text.includes(each))
  const warnings = [
    unknown.length > 0 && `Nothing fills in ${unknown.join(', ')}, so visitors see it as typed.`,
    unknown.length > 0 && allowed.length > 0 && `You can use ${allowed.join(', ')}.`,
    lost.length > 0 && `It has lost ${lost.join(', ')}, which the site fills in.`,
  ]
  return warnings.filter(Boolean).join(' ') || undefined
}
