import {Hono, type Context} from 'hono'
import {
  DRAFT_LINK_PREFIX,
  draftLinkPath,
  EVERY_FIELD,
  formPreviewedAt,
  PREVIEW_PREFIX,
  previewPathOf,
  SHOWN_HEADER,
  type DraftLink,
} from '../../../schemas/publishing/preview.ts'
import {instantOf} from '../../../schemas/rules/dates.ts'
import {isPublicId} from '../../../schemas/rules/ids.ts'
import {stringAt} from '../../../schemas/rules/records.ts'
import {VIEW_PREFIX} from '../../ui/view.ts'
import {createScope} from '../content/resolve/create-scope.ts'
import {withDrafts} from '../content/source/drafts-outline.ts'
import {fetchWhole} from '../content/source/fetch-documents.ts'
import type {OutlineKeeper} from '../content/source/outline-keeper.ts'
import {loadFormView} from '../content/view/form-preview.ts'
import {headOf} from '../content/view/head.ts'
import {loadDraftView, loadView, type Kept} from '../content/view/load-view.ts'
import {Params} from '../content/source/params.ts'
import {loadSite} from '../content/view/site.ts'
import {NO_STORE} from '../base/headers.ts'
import type {PageOptions} from '../render/page-options.ts'
import {personalPage} from '../render/personal-page.ts'
import {plainPage} from '../base/plain-page.ts'
import {STEGA} from '../content/resolve/edit-marks.ts'

export interface PreviewOptions extends PageOptions {
  keeper: OutlineKeeper
  /** Whether a request comes from someone who is signed in to the Studio. */
  isStaff: (request: Request) => boolean | Promise<boolean>
}

const SIGN_IN =
  '<p>Previews are for staff. <a href="/studio" target="_top">Sign in</a>, then open it again.</p>'

/** Drafts, for staff and for the holders of a link. Nothing here goes through the page cache. */
export function previewRoutes(options: PreviewOptions, kept: Kept) {
  const {client, assets, now, keeper} = options
  const withoutAnalytics = {...options, analyticsId: undefined}
  const drafts = {
    ...withoutAnalytics,
    client: client.withConfig({perspective: 'drafts', stega: STEGA}),
    preview: 'editable' as const,
    loadOutline: () => withDrafts(keeper.current(), client, options.model),
  }

  async function load(context: Context, prefix: string) {
    const {pathname, search, searchParams} = new URL(context.req.url)
    const path = pathname.slice(prefix.length) || '/'
    const form = formPreviewedAt(path)
    if (form)
      return {
        status: 200,
        view: await loadFormView(form, drafts, searchParams.has(EVERY_FIELD)),
      } as const
    return loadView(path, drafts, new Params(search), kept)
  }

  async function page(context: Context) {
    if (!(await options.isStaff(context.req.raw))) return plainPage(401, 'Please sign in', SIGN_IN)
    const outcome = await load(context, PREVIEW_PREFIX)
    if (outcome.status === 301) {
      const {redirect} = outcome
      return context.redirect(redirect.startsWith('/') ? previewPathOf(redirect) : redirect)
    }
    return personalPage(context, outcome.status, outcome.view, options)
  }

  async function viewOf(id: string) {
    const stored = await fetchWhole(drafts.client, id)
    return stored && loadDraftView(stored, drafts)
  }

  async function view(context: Context) {
    if (!(await options.isStaff(context.req.raw)))
      return context.json({error: {message: 'Sign in first.'}}, 401, NO_STORE)
    const outcome = await load(context, VIEW_PREFIX + PREVIEW_PREFIX)
    const found = outcome.status === 301 ? {redirect: outcome.redirect} : {view: outcome.view}
    const id = context.req.header(SHOWN_HEADER)
    const isElsewhere = id && id !== stringAt(found, 'view', 'route', '_id')
    const moved = isElsewhere && (await viewOf(id))
    const body = moved ? {view: moved} : found
    return context.json({build: assets.script, ...body}, 200, NO_STORE)
  }

  /** One draft among otherwise published content, so that a link reveals no other. */
  async function sharedDraft(context: Context) {
    const token = context.req.param('token') ?? ''
    const link = await client.fetch<DraftLink | null>(
      '*[_id == $id][0]',
      {id: DRAFT_LINK_PREFIX + token},
      {perspective: 'raw'},
    )
    const isValid = link && instantOf(link.expiresAt) > now().getTime() && isPublicId(link.document)
    const [draft, published] = isValid
      ? await client.getDocuments([`drafts.${link.document}`, link.document])
      : []
    const stored = draft ?? published
    const shown =
      link &&
      stored &&
      (await loadDraftView(
        {...stored, _id: link.document},
        {...withoutAnalytics, preview: 'shared'},
      ))
    if (shown) return personalPage(context, 200, shown, options)

    const {site, settings, scope} = await loadSite(createScope(options), {})
    const heading = scope.locale.words.problems.linkExpired
    const route = {type: 'notFound', heading, redirects: false} as const
    return personalPage(
      context,
      404,
      {site, route, head: headOf({title: route.heading}, settings, options.siteUrl)},
      options,
    )
  }

  return new Hono()
    .get(`${PREVIEW_PREFIX}/*`, page)
    .get(`${VIEW_PREFIX}${PREVIEW_PREFIX}/*`, view)
    .get(draftLinkPath(':token'), sharedDraft)
}
