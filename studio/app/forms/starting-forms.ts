import {firstValueFrom} from 'rxjs'
import type {SanityClient, Template} from 'sanity'
import {wordingIdOf} from '../../../schemas/documents/wording.ts'
import {contactFormIn} from '../../../schemas/forms/standard-forms.ts'
import {tagOf, type Languages} from '../../../schemas/languages/languages.ts'
import {localeOf} from '../../../schemas/languages/locale.ts'
import {isRecord, listAt, valueAt, type UnknownRecord} from '../../../schemas/rules/records.ts'
import {API} from '../data/use-live-query.ts'
import type {LanguageFeed} from '../languages/site-languages.tsx'

export const CONTACT_TEMPLATE = 'standard-contact-form'

const standardIn = async (client: SanityClient, language: string) =>
  contactFormIn(localeOf(language, await client.getDocument(wordingIdOf(language))).words)

/** The contact form as the site shows it while none is published. */
export async function startingContactForm(client: SanityClient, {offered, original}: Languages) {
  const [language] = offered
  const standard = await standardIn(client, language)
  return {
    ...standard,
    sequel: 'message',
    acknowledge: true,
    ...(language !== original && {language}),
  }
}

/** The contact form's fields, with the words that are still ours translated already. */
export async function contactFieldsIn(
  client: SanityClient,
  form: UnknownRecord,
  from: string,
  to: string,
) {
  const [before, after] = await Promise.all([standardIn(client, from), standardIn(client, to)])
  return listAt(form, 'fields')
    .filter(isRecord)
    .map((field) => {
      const at = before.fields.findIndex(({_key}) => _key === field._key)
      const ours = ['label', 'missing']
        .filter((name) => at >= 0 && field[name] === valueAt(before.fields[at], name))
        .map((name): [string, unknown] => [name, valueAt(after.fields[at], name)])
      return Object.assign({}, field, Object.fromEntries(ours))
    })
}

type Context = {getClient: (options: typeof API) => SanityClient}

export function withForms(stock: Template[], feed: LanguageFeed): Template[] {
  async function nameAndEmail(params: unknown, {getClient}: Context) {
    const {offered, original} = await firstValueFrom(feed.known)
    const language = tagOf(valueAt(params, 'language')) ?? offered[0]
    const {fields} = await standardIn(getClient(API), language)
    // The message is out of sight, and would outlast a change of label.
    const first = fields.slice(0, 2).map(({missing: _missing, ...field}) => field)
    return {fields: first, ...(language !== original && {language})}
  }
  return [
    ...stock.map((each) => (each.id === 'form' ? {...each, value: nameAndEmail} : each)),
    {
      id: CONTACT_TEMPLATE,
      title: 'Contact form',
      schemaType: 'form',
      value: async (_params: unknown, {getClient}: Context) =>
        startingContactForm(getClient(API), await firstValueFrom(feed.known)),
    },
  ]
}
