import {Hono} from 'hono'
import {PROJECT_ID} from '../assets/asset-names.ts'
import type {LakeEnv} from './context.ts'

/** What tells the Studio that a service of Sanity's cloud is absent or off. None of it holds data. */
const REPLIES: Record<string, unknown> = {
  '/ping': {},
  '/help': {},
  '/check/cors': {result: {allowed: true, withCredentials: true}},
  '/features': [],
  '/access/requests/me': [],
  '/intake/telemetry-status': {status: 'denied'},
  '/journey/announcements': [],
  '/journey/*': null,
  [`/projects/${PROJECT_ID}/grants`]: {},
  [`/projects/${PROJECT_ID}/user-applications`]: [],
}

export function cloudRoutes() {
  const routes = new Hono<LakeEnv>()
  for (const [path, reply] of Object.entries(REPLIES)) routes.get(path, () => Response.json(reply))
  // The Studio sends its usage events even though consent is denied. They are dropped unread.
  return routes.post('/intake/batch', (c) => c.json({}))
}
