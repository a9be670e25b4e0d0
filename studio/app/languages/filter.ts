import type {Languages} from '../../../schemas/languages/languages.ts'

/** A GROQ condition for a translatable document. It takes `paramsFor`. */
export const IN_LANGUAGE = 'lower(coalesce(language, $unnamed)) in $spellings'

/** An import may have written `pt-br` as `pt_BR`. */
export const paramsFor = (language: string, {original}: Languages) => ({
  unnamed: original,
  spellings: [language, language.replaceAll('-', '_')],
})
