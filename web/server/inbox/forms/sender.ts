import {LANGUAGE_FIELD} from '../../../../schemas/forms/spec.ts'
import {
  addressIn,
  languagesOf,
  offeredOr,
  placeOf,
} from '../../../../schemas/languages/languages.ts'
import type {Locale} from '../../../../schemas/languages/locale.ts'
import type {Model} from '../../../../schemas/model/model.ts'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import type {UnknownRecord} from '../../../../schemas/rules/records.ts'
import type {OutlineKeeper} from '../../content/source/outline-keeper.ts'
import {knownLocale} from '../../content/view/known.ts'
import type {Wanted} from '../../content/view/settings.ts'

export interface Sender {
  request: Request
  address: string
  /** The address of the page that holds the form, if the request shows it. */
  pageUrl: string | undefined
  locale: Locale
  /** What is stored with their form. Nothing on a site that does not list its languages. */
  language: string | undefined
}

export interface SenderOptions {
  keeper: OutlineKeeper
  model: Model
}

/** It never fails, so that a visitor is told in their own words when the store does. */
export async function languageFor(wanted: Wanted, {keeper, model}: SenderOptions) {
  const outline = await keeper.current().catch(() => keeper.outline)
  const languages = languagesOf(outline.get(SINGLETON_IDS.siteSettings), model.translatable)
  const language = wanted(languages)
  return {
    locale: knownLocale(outline, language),
    home: addressIn(language, '/', languages),
    language: languages.isListed ? language : undefined,
  }
}

/** The language that a form names or, failing that, that of its page. */
export const thatOfForm =
  (input: UnknownRecord, pageUrl: string | undefined): Wanted =>
  (languages) =>
    offeredOr(
      input[LANGUAGE_FIELD] ??
        placeOf(URL.parse(pageUrl ?? '')?.pathname ?? '/', languages).language,
      languages,
    )
