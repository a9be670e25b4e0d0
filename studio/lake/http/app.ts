import {Hono} from 'hono'
import {dailyBackups} from '../backup/daily-backups.ts'
import {notFound} from '../lake-error.ts'
import type {Services} from '../services.ts'
import {signInRoutes} from '../sign-in/routes.ts'
import {accountRoutes} from './account-routes.ts'
import {assetRoutes} from './asset-routes.ts'
import {cloudRoutes} from './cloud-routes.ts'
import type {LakeEnv} from './context.ts'
import {authenticate, refuseOtherOrigins} from './guards.ts'
import {historyRoutes} from './history-routes.ts'
import {signOut} from './login-cookie.ts'
import {privateFileRoutes} from './private-file-routes.ts'
import {projectRoutes} from './project-routes.ts'
import {readRoutes} from './read-routes.ts'
import {asLakeError, errorReply} from './replies.ts'
import {streamRoutes} from './stream-routes.ts'
import {writeRoutes} from './write-routes.ts'

/** Order matters: every route after `authenticate` needs a login or a token. */
function api(services: Services) {
  return new Hono<LakeEnv>()
    .route('/', cloudRoutes())
    .post('/auth/logout', (c) => {
      signOut(c, services)
      return c.json({})
    })
    .use(authenticate(services.accounts))
    .route('/', readRoutes(services))
    .route('/', writeRoutes(services))
    .route('/', privateFileRoutes(services))
    .route('/', streamRoutes(services))
    .route('/', historyRoutes(services))
    .route('/', projectRoutes(services))
    .route('/', accountRoutes(services))
    .get('/backups/latest', async (c) =>
      c.json({takenAt: (await dailyBackups(services))[0]?.takenAt ?? null}),
    )
}

export function createApp(services: Services) {
  return new Hono<LakeEnv>()
    .use(async (c, next) => {
      await next()
      c.res.headers.set('x-content-type-options', 'nosniff')
      if (!c.res.headers.has('cache-control')) c.res.headers.set('cache-control', 'no-store')
    })
    .use(refuseOtherOrigins(services.siteUrl))
    .route('/lake', assetRoutes(services))
    .route('/lake/auth', signInRoutes(services))
    .route('/lake/:version{v[0-9X][0-9-]*}', api(services))
    .notFound(() => errorReply(notFound('The store has no such endpoint.')))
    .onError((error) => errorReply(asLakeError(error, services.log)))
}

export type App = ReturnType<typeof createApp>
