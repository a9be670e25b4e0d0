import {Hono} from 'hono'
import {downloadPath, linkExpiryOf} from '../../../../../schemas/forms/private-files.ts'
import type {Lead} from '../../../../../schemas/inbox/documents.ts'
import {IS_PRIVATE} from '../../../../../schemas/inbox/ids.ts'
import type {Route} from '../../../../ui/view.ts'
import {createScope} from '../../../content/resolve/create-scope.ts'
import {headOf} from '../../../content/view/head.ts'
import {spokenBy, theDefault} from '../../../content/view/settings.ts'
import {loadSite} from '../../../content/view/site.ts'
import {personalPage} from '../../../render/personal-page.ts'
import {findGivenFile} from '../../uploads/given-file.ts'
import type {FormOptions} from '../form-options.ts'

/** Sending the same answers again gives the same link, and it lasts from the latest. */
const LEAD_QUERY = `*[_type == "lead" && ${IS_PRIVATE} && download.token == $secret && status != "spam"]
  | order(receivedAt desc)[0]`

/** Gives a form's file to those who sent the form. */
export function downloadRoutes(options: FormOptions) {
  const {client, privateFiles, now} = options
  return new Hono().get(downloadPath(':token'), async (context) => {
    const {req} = context
    const lead = await client.fetch<Lead | null>(LEAD_QUERY, {secret: req.param('token') ?? ''})
    const isExpired = lead && !(now() < linkExpiryOf(lead))
    const file = lead && !isExpired ? await findGivenFile(lead, options) : undefined
    const wanted = {method: req.raw.method, range: req.header('range')}
    const reply = file && (await privateFiles?.read(file.id, wanted))
    if (reply) return reply

    // With no analytics, which would be told the secret address.
    const language = lead ? spokenBy(lead) : theDefault
    const {site, settings, scope} = await loadSite(createScope(options), {}, language)
    const {files, problems} = scope.locale.words
    const heading = lead ? (isExpired ? files.expired : files.withdrawn) : problems.linkUnknown
    const route: Route = {type: 'notFound', heading, redirects: false}
    const head = headOf({title: heading}, settings, options.siteUrl)
    return personalPage(context, lead ? 410 : 404, {site, head, route}, options)
  })
}
