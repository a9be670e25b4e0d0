import {TRANSLATED_SINGLETONS} from '../../../schemas/languages/singletons.ts'
import {firstValueFrom} from 'rxjs'
import type {Template} from 'sanity'
import {wording} from '../../../schemas/documents/wording.ts'
import {tagOf} from '../../../schemas/languages/languages.ts'
import type {Model} from '../../../schemas/model/model.ts'
import {valueAt} from '../../../schemas/rules/records.ts'
import {API} from '../data/use-live-query.ts'
import {templateIn} from './singletons.ts'
import type {LanguageFeed} from './site-languages.tsx'
import {startingWordsOf} from './translate/starting-words.ts'

const parameters = [{name: 'language', type: 'string'}]

/** A new document is in the language of the list that it was made in, or else in the default. */
function inLanguage(template: Template, feed: LanguageFeed): Template {
  async function value(params: unknown, context: unknown) {
    const {offered, original} = await firstValueFrom(feed.known)
    const language = tagOf(valueAt(params, 'language')) ?? offered[0]
    const stock: object =
      typeof template.value === 'function' ? await template.value(params, context) : template.value
    return language === original ? stock : {...stock, language}
  }
  return {...template, value}
}

type Context = {getClient: (options: typeof API) => Parameters<typeof startingWordsOf>[0]}

export const withLanguages =
  (model: Model, feed: LanguageFeed) =>
  (stock: Template[]): Template[] => [
    ...stock.map((each) =>
      model.translatable.has(each.schemaType) ? inLanguage(each, feed) : each,
    ),
    ...TRANSLATED_SINGLETONS.map((singleton) => ({
      id: templateIn(singleton.translatedType),
      title: singleton.title,
      schemaType: singleton.translatedType,
      parameters,
      value: ({language}: {language: string}, {getClient}: Context) =>
        startingWordsOf(getClient(API), model, singleton, language),
    })),
    {
      id: templateIn(wording.name),
      title: 'Labels and messages',
      schemaType: wording.name,
      parameters,
      value: ({language}: {language: string}) => ({language}),
    },
  ]
