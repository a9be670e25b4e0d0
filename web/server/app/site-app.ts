import {Hono} from 'hono'
import {bookingPath, subscriptionPath} from '../../../schemas/inbox/ids.ts'
import {placeOf} from '../../../schemas/languages/languages.ts'
import {prefixOf} from '../../../schemas/model/routing.ts'
import {offered} from '../../../schemas/rules/kinds.ts'
import {decodePath} from '../../../schemas/rules/paths.ts'
import {PageCache} from '../base/page-cache.ts'
import type {FetchAsset, Store} from '../base/store.ts'
import {feedRoutes} from '../calendars/feed-routes.ts'
import {pagesByKind} from '../content/source/indexes.ts'
import {OutlineKeeper} from '../content/source/outline-keeper.ts'
import {Reads} from '../content/source/reads.ts'
import {openSearch} from '../content/view/open-search.ts'
import {createSharedSite, scopeIn} from '../content/view/shared-site.ts'
import {ownRoutes} from '../hooks/own-routes.ts'
import type {FormOptions} from '../inbox/forms/form-options.ts'
import {formRoutes} from '../inbox/forms/form-routes.ts'
import {fileRoutes} from '../files/file-routes.ts'
import {NO_STORE} from '../base/headers.ts'
import {healthRoutes} from './health-routes.ts'
import {pageRoutes} from '../pages/page-routes.ts'
import {unavailable} from '../base/plain-page.ts'
import {knownLocale, knownRouting} from '../content/view/known.ts'
import {sendCached} from '../pages/send-cached.ts'
import {previewRoutes, type PreviewOptions} from '../pages/preview-routes.ts'
import {bookingPage} from '../inbox/forms/private-pages/booking-page.ts'
import {downloadRoutes} from '../inbox/forms/private-pages/download-routes.ts'
import {privatePageRoutes} from '../inbox/forms/private-pages/private-page.ts'
import {subscriptionPage} from '../inbox/forms/private-pages/subscription-page.ts'
import {startCounter} from '../statistics/start-counter.ts'
import {countRoutes, notFoundCounting} from '../statistics/count-routes.ts'
import {wantsStatistics} from '../../../schemas/statistics/setting.ts'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'

/** Everything that a visitor reaches. It knows the content store only through the client. */
export function createSite(
  options: FormOptions &
    Pick<PreviewOptions, 'isStaff'> & {
      fetchAsset: FetchAsset
      filesScript?: string
      patienceMs?: number
      refreshBusy?: (hostIds: string[]) => Promise<void>
      storeProblem?: Store['problem']
    },
) {
  const keeper = new OutlineKeeper(options.client, options.model)
  const cache = new PageCache(() => new Reads(keeper, options.now), options.log, options.patienceMs)
  const shared = {...options, cache, keeper, loadOutline: () => keeper.current()}
  const sharedSite = createSharedSite(shared)
  const search = openSearch(keeper, sharedSite, shared)
  const scopeOfPages = (language: string) =>
    scopeIn(language, sharedSite, {...shared, reads: new Reads(keeper, options.now)})
  const counter =
    options.counting && startCounter({...shared, scopeIn: scopeOfPages}, options.counting.everyMs)
  const renderHome = () => app.request('/')
  const app: Hono = new Hono()
    .route('/', healthRoutes(renderHome, options.storeProblem))
    .route('/', privatePageRoutes(bookingPath(':token'), bookingPage, shared))
    .route('/', privatePageRoutes(subscriptionPath(':token'), subscriptionPage, shared))
    .route('/', feedRoutes(shared))
    .route('/', downloadRoutes(shared))
    .route('/', previewRoutes(shared, {search}))
    // Before the forms, which take a POST to any page.
    .route('/', ownRoutes(shared))
    .route('/', countRoutes(counter))
    .route('/', formRoutes({...shared, scopeIn: scopeOfPages, counter}))
    .route('/', notFoundCounting(counter))
    .route('/', fileRoutes(shared))
    .route('/', pageRoutes(shared, {sharedSite, search}))
    .all('*', (context) =>
      context.text('Method not allowed.', 405, {...NO_STORE, allow: 'GET, HEAD, POST'}),
    )
    .onError((error, context) => {
      // A private page's address is its secret.
      options.log.error(
        {stack: error.stack},
        `Could not serve ${context.req.path.replace(/^(\/my\/\w+).*/, '$1')}`,
      )
      const routing = knownRouting(keeper.outline, options.model)
      const {language, path} = placeOf(context.req.path, routing.languages)
      const blog = decodePath(prefixOf('post', routing, language))
      return unavailable(knownLocale(keeper.outline, language), path, blog)
    })

  return {
    app,
    sendCached: sendCached.bind(undefined, cache),
    /** Those that staff can choose from. */
    pageKinds() {
      const {outline} = keeper
      const {kinds} = knownRouting(outline, options.model)
      const codes = kinds.map(({value}) => value)
      return offered(
        kinds,
        codes.filter((kind) => outline.rows(pagesByKind, kind).length > 0),
      )
    },
    keepsStatistics: () =>
      Boolean(counter) && wantsStatistics(keeper.outline.get(SINGLETON_IDS.siteSettings)),
    /** Call it with the ids of each write, and await it before telling the writer of success. */
    documentsChanged: (ids: readonly string[]) => keeper.documentsChanged(ids),
    anythingChanged: () => void keeper.anythingChanged(),
    /** Stores what has been counted. */
    stop: async () => counter?.stop(),
  }
}
