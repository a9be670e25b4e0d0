import {Hono} from 'hono'
import {z} from 'zod'
import {readPreference, writePreferences} from '../accounts/preferences.ts'
import {grantsOf, ownerCaller, type Role} from '../accounts/roles.ts'
import {PROJECT_ID} from '../assets/asset-names.ts'
import {notFound} from '../lake-error.ts'
import type {Services} from '../services.ts'
import type {LakeEnv} from './context.ts'
import {readJson, readList} from './read-request.ts'

const preferences = z
  .array(z.object({key: z.string().max(500), value: z.unknown().optional()}))
  .max(100)

const withTitles = (role: Role) => ({
  role,
  roles: [{name: role, title: role.replace(/^./, (first) => first.toUpperCase())}],
})

/** The project and its people, as the Studio asks about them. */
export function projectRoutes({accounts, db, dataset, editorsOnly}: Services) {
  const {users, tokens} = accounts

  function profileOf(id: string) {
    const displayName =
      users.nameOf(id) ?? [ownerCaller, ...tokens.list()].find((robot) => robot.id === id)?.name
    return displayName === undefined ? [] : [{id, displayName, imageUrl: null}]
  }

  return new Hono<LakeEnv>()
    .get('/users/me', (c) => {
      const {id, name, email = '', role} = c.var.caller
      return c.json({id, name, email, provider: 'password', ...withTitles(role)})
    })
    .get('/users/me/keyvalue/:keys', (c) =>
      c.json(
        readList(c, 'keys').map((key) => ({key, value: readPreference(db, c.var.caller.id, key)})),
      ),
    )
    .put('/users/me/keyvalue', async (c) => {
      const entries = await readJson(c, preferences)
      writePreferences(db, c.var.caller.id, entries)
      return c.json(entries)
    })
    .on('GET', ['/users/:ids', `/projects/${PROJECT_ID}/users/:ids`], (c) => {
      const profiles = readList(c, 'ids').flatMap(profileOf)
      if (c.req.param('ids')?.includes(',')) return c.json(profiles)
      if (!profiles[0]) throw notFound('There is no such user.')
      return c.json(profiles[0])
    })
    .get(`/projects/${PROJECT_ID}`, (c) =>
      c.json({
        id: PROJECT_ID,
        displayName: 'Pagewright',
        members: users.list().map(({id, role}) => ({
          id,
          isRobot: false,
          isCurrentUser: id === c.var.caller.id,
          ...withTitles(role),
        })),
      }),
    )
    .on('GET', ['/datasets', `/projects/${PROJECT_ID}/datasets`], (c) =>
      c.json([{name: dataset, aclMode: 'private'}]),
    )
    .get(`/projects/${PROJECT_ID}/datasets/${dataset}/acl`, (c) =>
      c.json(grantsOf(c.var.caller.role, editorsOnly)),
    )
}
