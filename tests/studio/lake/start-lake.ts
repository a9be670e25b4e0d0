import {once} from 'node:events'
import {mkdtempSync, rmSync} from 'node:fs'
import {createServer} from 'node:http'
import {tmpdir} from 'node:os'
import {join} from 'node:path'
import {getRequestListener} from '@hono/node-server'
import {createClient, type ClientConfig} from '@sanity/client'
import {pino} from 'pino'
import {onTestFinished} from 'vitest'
import {openLake, type LakeOptions, type Role} from '../../../studio/lake/open-lake.ts'
import {PATIENT} from '../../support/fixture.ts'

export const PASSWORD = 'moss under pines'
export const silentLog = pino({level: 'silent'})

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'pagewright-lake-'))
  onTestFinished(() => rmSync(folder, {recursive: true, force: true}))
  return folder
}

export function manualClock(start = '2027-01-01T00:00:00Z') {
  let time = Date.parse(start)
  return {
    now: () => new Date(time),
    advanceMinutes: (minutes: number) => void (time += minutes * 60_000),
  }
}

/** A real store on a loopback port, which is closed and removed when the test ends. */
export async function startLake(overrides: Partial<LakeOptions> = {}) {
  const dataDir = overrides.dataDir ?? temporaryFolder()
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const address = server.address()
  const url = `http://127.0.0.1:${typeof address === 'object' ? address?.port : ''}`
  const options = {
    dataset: 'blog',
    siteUrl: url,
    deadlines: PATIENT,
    log: silentLog,
    ...overrides,
    dataDir,
  }
  const lake = await openLake(options)
  // Its own Request and Response would stay in place for the files that run after this one.
  const listener = getRequestListener((request) => lake.fetch(request, {address: '127.0.0.1'}), {
    overrideGlobalObjects: false,
  })
  server.on('request', (request, response) => void listener(request, response))
  server.on('upgrade', (request, socket, head) => lake.upgrade(request, socket, head))

  async function stop(): Promise<void> {
    await lake.close()
    server.close()
    server.closeAllConnections()
  }
  onTestFinished(stop)

  const owner = lake.createOwnerClient()
  async function tokenFor(role: Role): Promise<string> {
    const body = {name: `${role} ${crypto.randomUUID()}`, role}
    return (await owner.request<{token: string}>({method: 'POST', url: '/accounts/tokens', body}))
      .token
  }

  const clientWith = (config: ClientConfig) =>
    createClient({
      projectId: 'local',
      dataset: options.dataset,
      apiHost: `${url}/lake`,
      apiVersion: '2025-04-15',
      useProjectHostname: false,
      useCdn: false,
      maxRetries: 0,
      ...config,
    })
  const token = await tokenFor('administrator')

  function postForm(
    target: string,
    fields: Record<string, string>,
    headers: Record<string, string> = {},
  ) {
    const body = new URLSearchParams(fields)
    return fetch(new URL(target, url), {method: 'POST', body, headers, redirect: 'manual'})
  }

  return {
    lake,
    url,
    options,
    dataDir,
    stop,
    tokenFor,
    clientWith,
    postForm,
    /** An administrator's client, over HTTP. */
    client: clientWith({token}),
    clientAs: async (role: Role) => clientWith({token: await tokenFor(role)}),
    /** A plain request to the API: as an administrator, unless it brings its own headers. */
    api: (path: string, init: RequestInit = {}) =>
      fetch(`${url}/lake/v2025-04-15${path}`, {
        headers: {authorization: `Bearer ${token}`},
        ...init,
      }),
    /** Adds a person, and returns the cookie of their login. */
    signInAs: async (role: Role, email = `${role}@example.com`): Promise<string> => {
      const invited = await owner.request<{link: string}>({
        method: 'POST',
        url: '/accounts/users',
        body: {email, role},
      })
      const {pathname, search} = new URL(invited.link)
      return cookieOf(await postForm(pathname + search, {password: PASSWORD}))
    },
  }
}

export const cookieOf = (response: Response) =>
  response.headers.get('set-cookie')?.split(';')[0] ?? ''

export type TestLake = Awaited<ReturnType<typeof startLake>>
