import {wordingIdOf} from '../../schemas/documents/wording.ts'
import {groupOf, translationIdOf} from '../../schemas/languages/translations.ts'
import {SINGLETON_IDS} from '../../schemas/rules/ids.ts'

export const speaking = (codes, fields = {}, original) => ({
  _id: SINGLETON_IDS.siteSettings,
  _type: 'siteSettings',
  company: 'Acme',
  email: 'hello@example.com',
  languages: {codes, original},
  ...fields,
})

/** A copy of a document in another language, with these changes. A text stands for its slug. */
export const versionIn = (language, original, changes = {}) => ({
  ...original,
  ...(typeof changes === 'string' ? {slug: {current: changes}} : changes),
  _id: translationIdOf(original._id, language),
  language,
  translationOf: original._id,
})

export const groupAround = (original, languages) =>
  groupOf(original._type, [
    {id: original._id, language: 'en'},
    ...languages.map((language) => ({id: translationIdOf(original._id, language), language})),
  ])

/** The original, its versions by language, and their group. */
export const translated = (original, versions) => [
  original,
  ...Object.entries(versions).map(([language, changes]) => versionIn(language, original, changes)),
  groupAround(original, Object.keys(versions)),
]

export const wordingIn = (language, messages) => ({
  _id: wordingIdOf(language),
  _type: 'pagewright.wording',
  language,
  messages: Object.entries(messages).map(([name, text]) => ({_key: name, name, text})),
})

/** Each message of a catalogue by its name, with a plural's forms apart. */
export const messagesOf = (words, name = '') =>
  typeof words === 'string'
    ? [[name, words]]
    : Object.entries(words).flatMap(([key, inner]) =>
        messagesOf(inner, name ? `${name}.${key}` : key),
      )

export const postAt = (slug, fields = {}) => ({
  _id: `post-${slug}`,
  _type: 'post',
  title: `Post ${slug}`,
  slug: {current: slug},
  publishedAt: '2026-01-05T12:00:00Z',
  ...fields,
})
