import type {IncomingMessage} from 'node:http'
import {join} from 'node:path'
import type {Duplex} from 'node:stream'
import {ownerCaller, siteCaller, type Caller, type Role} from './accounts/roles.ts'
import {startDailyBackups} from './backup/daily-backups.ts'
import {answerQuery} from './http/answer-query.ts'
import {createApp} from './http/app.ts'
import type {LakeEnv, Peer} from './http/context.ts'
import {asLakeError, errorReply} from './http/replies.ts'
import {createUpgrade} from './http/upgrade.ts'
import {LakeError} from './lake-error.ts'
import {DEADLINES, type Deadlines} from './limits.ts'
import {createServices, type Services} from './services.ts'
import type {LakeSettings} from './settings.ts'
import type {Database} from './storage/database.ts'
import {unlessFull} from './storage/full-disk.ts'
import {openDatabase} from './storage/open-database.ts'
import {takeOwnerLock} from './storage/owner-lock.ts'
import {refuseUnfinishedRestore} from './storage/restore-mark.ts'
import {removeServerFile, writeServerFile} from './storage/server-file.ts'
import {startUpkeep} from './upkeep.ts'
import {type SendLink} from './accounts/link-post.ts'

export interface LakeOptions extends Omit<LakeSettings, 'now' | 'backupDir' | 'deadlines'> {
  backupDir?: string
  deadlines?: Deadlines
  now?: () => Date
}

export interface Lake {
  /** Answers every path under `/lake/`. */
  fetch(request: Request, peer: Peer): Promise<Response>
  /** The same with full rights and no credentials. Its queries get the short, visitors' deadline. */
  fetchAsSite: (request: Request) => Promise<Response>
  /** A query as `fetchAsSite` takes it, without the cost of HTTP. Gives the JSON, or a refusal. */
  queryAsSite: (version: string, search: Record<string, string>) => Promise<string | Response>
  /** `fetchAsSite` with the staff's slices and deadline, for work that no visitor waits on. */
  fetchAsOwner: (request: Request) => Promise<Response>
  /** Takes the WebSockets under `/lake/`. */
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void
  /** The listener is called after each commit, and awaited before the write is acknowledged. */
  onCommit(listener: (changedIds: readonly string[]) => void | Promise<void>): () => void
  /** The signed-in staff member, by cookie. */
  userOf(request: Pick<Request, 'headers'>): {id: string; name: string; role: Role} | undefined
  /** A fresh one-time link that creates the administrator, while there is none. */
  setupLink(): string | undefined
  /** From now on, invitations and links for a password are mailed through `send`. */
  mailLinksWith(send: SendLink): void
  /** Only a server calls this. It tells the CLI where to find it, and starts the daily backups. */
  announce(localUrl: string): void
  close(): Promise<void>
}

const ANNOUNCE_AGAIN_MS = 10_000

const closedReply = () => errorReply(new LakeError(503, 'closedError', 'The store is closed.'))

function serve(services: Services, releaseLock: () => void): Lake {
  const {accounts, dataDir, log} = services
  const app = createApp(services)
  const upgrade = createUpgrade(services, app)
  const stopUpkeep = startUpkeep(services)
  let stopBackups: (() => Promise<void>) | undefined
  let closing: Promise<void> | undefined
  let announcing: ReturnType<typeof setTimeout> | undefined

  async function answer(request: Request, env: LakeEnv['Bindings']): Promise<Response> {
    return closing ? closedReply() : app.fetch(request, env)
  }

  const fetchAs = (caller: Caller) => (request: Request) =>
    answer(request, {address: '', access: {caller, isCurrent: () => true}})

  function leaveAddress(url: string): void {
    const isLeft = unlessFull(log, 'Commands cannot find this server yet', () => {
      writeServerFile(dataDir, {url, token: accounts.ownerToken})
      return true
    })
    if (!isLeft) announcing = setTimeout(leaveAddress, ANNOUNCE_AGAIN_MS, url).unref()
  }

  async function close(): Promise<void> {
    try {
      clearTimeout(announcing)
      services.connections.endAll()
      removeServerFile(dataDir)
      await Promise.all([services.assets.idle(), stopBackups?.()])
    } finally {
      stopUpkeep()
      services.db.close()
      releaseLock()
    }
  }

  return {
    fetch: (request, {address}) => answer(request, {address}),
    fetchAsSite: fetchAs(siteCaller),
    queryAsSite: async (version, search) =>
      closing
        ? closedReply()
        : answerQuery(services, {caller: siteCaller, version, search}).catch((error: unknown) =>
            errorReply(asLakeError(error, log)),
          ),
    fetchAsOwner: fetchAs(ownerCaller),
    upgrade: (request, socket, head) =>
      closing ? void socket.destroy() : upgrade(request, socket, head),
    onCommit: (listener) =>
      services.writer.onCommit(({changes}) => listener(changes.map(({id}) => id))),
    userOf(request) {
      const person = closing ? undefined : accounts.personOf(request.headers)
      return person && {id: person.id, name: person.name, role: person.role}
    },
    setupLink: () =>
      unlessFull(log, 'No link to create the administrator was made', accounts.setupLink),
    mailLinksWith: (send) => accounts.linkPost.sendWith(send),
    announce(localUrl) {
      leaveAddress(localUrl)
      stopBackups ??= startDailyBackups(services)
    },
    close: () => (closing ??= close()),
  }
}

/**
 * Opens the store in `dataDir`, creating it if needed. One process at a time can hold it.
 * It loads no `@sanity/client`, which would take the store's thread as long as all else.
 */
export async function openBareLake(options: LakeOptions): Promise<Lake> {
  const settings = {
    ...options,
    backupDir: options.backupDir ?? join(options.dataDir, 'backups'),
    siteUrl: new URL(options.siteUrl).origin,
    deadlines: options.deadlines ?? DEADLINES,
    now: options.now ?? (() => new Date()),
  }
  const releaseLock = takeOwnerLock(settings.dataDir)
  let db: Database | undefined
  try {
    refuseUnfinishedRestore(settings.dataDir)
    // A server that was killed leaves its file behind.
    removeServerFile(settings.dataDir)
    db = openDatabase(settings.dataDir)
    return serve(createServices(settings, db), releaseLock)
  } catch (error) {
    db?.close()
    releaseLock()
    throw error
  }
}
