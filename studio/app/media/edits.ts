// Each of these touches only what it is about, so that two people's edits of one file both hold.
import type {Mutation} from '../../../schemas/inbox/mutations.ts'

/** Takes one entry out of a list, and puts its successors at the end. */
const swapping = (id: string, list: string, match: string, items: unknown[]): Mutation[] => [
  {patch: {id, setIfMissing: {[list]: []}, unset: [`${list}[${match}]`]}},
  ...(items.length > 0 ? [{patch: {id, insert: {after: `${list}[-1]`, items}}}] : []),
]

export const tagging = (id: string, tag: string, has = true) =>
  swapping(id, 'tags', `@ == ${JSON.stringify(tag)}`, has ? [tag] : [])

export const retagging = (id: string, before: string[], after: string[]) => [
  ...before.filter((tag) => !after.includes(tag)).flatMap((tag) => tagging(id, tag, false)),
  ...after.filter((tag) => !before.includes(tag)).flatMap((tag) => tagging(id, tag)),
]

export const describing = (id: string, language: string, text: string) =>
  swapping(
    id,
    'defaultAlt',
    `_key == ${JSON.stringify(language)}`,
    text ? [{_key: language, text}] : [],
  )
