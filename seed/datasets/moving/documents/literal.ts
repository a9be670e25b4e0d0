import {PLACEHOLDERS} from '../../../../schemas/rules/placeholders.ts'

const PLACEHOLDER = new RegExp(`\\{(?=(${PLACEHOLDERS.join('|')})\\})`, 'g')

/** An invisible joiner keeps an old text's `{email}` from turning into this site's address. */
export const literal = (text: string) => text.toWellFormed().replace(PLACEHOLDER, '{\u2060')

export const literalIfAny = (text: string | undefined) => (text ? literal(text) : undefined)
