import {page as pageType} from '../../../../schemas/documents/page.ts'
import {post} from '../../../../schemas/documents/post.ts'
import type {UnknownRecord} from '../../../../schemas/rules/records.ts'
import type {Stored} from '../../../../schemas/values/infer.ts'
import type {SeedDocument} from '../../builders/documents.ts'
import {translation, wordsOf, type Language, type Some} from '../../builders/translations.ts'
import {PICTURES} from './pictures.ts'

/** Before a sign or a unit, after an opening quotation mark, and within a number. */
const NO_BREAK = / (?=[:;?!»$×])|(?<=«) |(?<=\d) (?=\d{3}\b|(?:cm|ml|litres)\b)/g

/** The copy is written with plain spaces, because no-break ones cannot be seen in an editor. */
export const FRENCH: Language = {
  code: 'fr',
  pictures: PICTURES,
  typeset: (text) => text.replace(NO_BREAK, '\u00a0'),
}

/** The path is without /fr. */
export const frenchPage = (
  original: SeedDocument,
  path: string,
  words: Some<Stored<typeof pageType>>,
  ...sections: UnknownRecord[]
) => translation(original, FRENCH, {...wordsOf(pageType, words), slug: {current: path}, sections})

export const frenchEntry = (
  original: SeedDocument,
  slug: string,
  words: Some<Stored<typeof post>>,
  ...body: Some<NonNullable<Stored<typeof post>['body']>>
) => translation(original, FRENCH, wordsOf(post, {...words, slug: {current: slug}, body}))
