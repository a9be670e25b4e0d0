import {Hono, type Context} from 'hono'
import type {FormValues} from '../../../../../schemas/forms/spec.ts'
import type {Mutation} from '../../../../../schemas/inbox/mutations.ts'
import type {Words} from '../../../../../schemas/languages/catalogues/en.ts'
import type {Locale} from '../../../../../schemas/languages/locale.ts'
import type {Route, Submission} from '../../../../ui/view.ts'
import {commit, untilSettled} from '../../../base/commit.ts'
import {createScope} from '../../../content/resolve/create-scope.ts'
import type {Scope} from '../../../content/resolve/scope.ts'
import {headOf} from '../../../content/view/head.ts'
import {spokenBy, theDefault} from '../../../content/view/settings.ts'
import {loadSite} from '../../../content/view/site.ts'
import type {FormOptions} from '../form-options.ts'
import type {InboxOptions} from '../../records/inbox.ts'
import {readFormFields} from '../read-input.ts'
import {Refusal} from '../refusal.ts'
import {personalPage} from '../../../render/personal-page.ts'
import {languageFor, type SenderOptions} from '../sender.ts'

/** A page that only the holder of a mailed link can open. A GET shows it; only a POST acts. */
export interface PrivatePage<Document> {
  title: (words: Words, document: Document | null) => string
  /** Finds the document whose token is `$secret`. */
  query: string
  route: (document: Document, options: InboxOptions, scope: Scope) => Promise<Route>
  /** The change that was asked for. Asked again, as by a double tap, there is none left to make. */
  changeFor: (
    document: Document,
    fields: FormValues,
    options: InboxOptions & {locale: Locale},
  ) => Promise<Mutation[]>
}

export function privatePageRoutes<Document>(
  path: string,
  page: PrivatePage<Document>,
  options: FormOptions & SenderOptions,
) {
  const find = (context: Context) =>
    options.client.fetch<Document | null>(page.query, {secret: context.req.param('token') ?? ''})

  async function show(context: Context, status: number, submission?: Submission) {
    const document = await find(context)
    const wanted = document ? spokenBy(document) : theDefault
    // With no analytics, which would be told the secret address.
    const {site, settings, scope} = await loadSite(createScope(options), {}, wanted)
    const {words} = scope.locale
    const route: Route = document
      ? await page.route(document, options, scope)
      : {type: 'notFound', heading: words.problems.linkUnknown, redirects: false}
    const head = headOf({title: page.title(words, document)}, settings, options.siteUrl)
    return personalPage(context, document ? status : 404, {site, head, route, submission}, options)
  }

  async function act(context: Context) {
    let values = {}
    try {
      values = await readFormFields(
        context.req.raw,
        (await languageFor(theDefault, options)).locale,
      )
      await untilSettled(async () => {
        const document = await find(context)
        const {locale} = await languageFor(spokenBy(document), options)
        const mutations = document
          ? await page.changeFor(document, values, {...options, locale})
          : []
        return mutations.length === 0 || (await commit(options.client, mutations)) || 'conflict'
      })
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      return show(context, error.status, {values, errors: error.fields, problem: error.message})
    }
    return show(context, 200, {values, errors: {}})
  }

  return new Hono().get(path, (context) => show(context, 200)).post(path, act)
}
