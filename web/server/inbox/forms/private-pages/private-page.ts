import {Hono, type Context} from 'hono'
import type {Mutation} from '../../../../../schemas/inbox/mutations.ts'
import type {Route, Submission} from '../../../../ui/view.ts'
import {commit, untilSettled} from '../../../base/commit.ts'
import {createScope} from '../../../content/resolve/create-scope.ts'
import {headOf} from '../../../content/view/head.ts'
import {loadSite} from '../../../content/view/site.ts'
import type {FormOptions} from '../form-routes.ts'
import type {InboxOptions} from '../../records/inbox.ts'
import {readFormFields} from '../read-input.ts'
import {Refusal} from '../refusal.ts'
import {personalPage} from '../../../render/personal-page.ts'

/** A page that only the holder of a mailed link can open. A GET shows it; only a POST acts. */
export interface PrivatePage<Document> {
  title: string
  /** Finds the document whose token is `$secret`. */
  query: string
  route: (document: Document, options: InboxOptions) => Promise<Route>
  /** The change that was asked for. Asked again, as by a double tap, there is none left to make. */
  changeFor: (
    document: Document,
    fields: Record<string, string>,
    options: InboxOptions,
  ) => Promise<Mutation[]>
}

const UNKNOWN_LINK: Route = {
  type: 'notFound',
  heading: 'This link is no longer valid',
  redirects: false,
}

export function privatePageRoutes<Document>(
  path: string,
  page: PrivatePage<Document>,
  options: FormOptions,
) {
  const find = (context: Context) =>
    options.client.fetch<Document | null>(page.query, {secret: context.req.param('token') ?? ''})

  async function show(context: Context, status: number, submission?: Submission) {
    // With no analytics, which would be told the secret address.
    const [document, {site, settings}] = await Promise.all([
      find(context),
      loadSite(createScope(options), {}),
    ])
    const route = document ? await page.route(document, options) : UNKNOWN_LINK
    const head = headOf({title: page.title}, settings, options.siteUrl)
    return personalPage(context, document ? status : 404, {site, head, route, submission}, options)
  }

  async function act(context: Context) {
    let values = {}
    try {
      values = await readFormFields(context.req.raw)
      await untilSettled(async () => {
        const document = await find(context)
        const mutations = document ? await page.changeFor(document, values, options) : []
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
