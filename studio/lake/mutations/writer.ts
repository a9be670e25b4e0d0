import type {Logger} from 'pino'
import {z} from 'zod'
import {canWrite, type Caller} from '../accounts/roles.ts'
import {checkAndSerialise} from '../documents/check-shape.ts'
import {isPrivateId, randomId} from '../documents/ids.ts'
import {effectsOf} from '../history/effects.ts'
import {forgetHistory, recordHistory} from '../history/record-history.ts'
import {LakeError} from '../lake-error.ts'
import type {WithDeadline} from '../query/deadline.ts'
import type {Catalog} from '../storage/catalog.ts'
import type {Database} from '../storage/database.ts'
import {bodyFor, owe, settle} from '../storage/erasure.ts'
import {checkReferences} from './check-references.ts'
import type {Commit} from './commit.ts'
import {mutationError} from './mutation-error.ts'
import {Transaction} from './transaction.ts'
import {checkRights, type Rights} from './check-rights.ts'

export interface WriteOptions {
  caller: Caller
  transactionId?: string
  dryRun?: boolean
  isUpload?: Rights['isUpload']
}

/** The write is acknowledged once what this returns has settled. */
type Listener = (commit: Commit) => void | Promise<void>

interface WriterParts {
  db: Database
  catalog: Catalog
  withDeadline: WithDeadline
  deadlineMs: number
  now: () => Date
  log: Logger
  editorsOnly?: readonly string[]
}

/** The one path by which documents change: permission, mutations, checks, commit, events. */
export class Writer {
  readonly #parts: WriterParts
  readonly #listeners = new Set<Listener>()

  constructor(parts: WriterParts) {
    this.#parts = parts
  }

  onCommit(listener: Listener): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  /** Commits before it returns. `heard` settles when every listener has taken the commit in. */
  write<T>(
    {caller, transactionId = randomId(), dryRun, isUpload}: WriteOptions,
    stage: (transaction: Transaction) => T,
  ) {
    const {db, catalog, withDeadline, deadlineMs, now, editorsOnly} = this.#parts
    if (!canWrite(caller.role)) {
      throw mutationError(
        403,
        'insufficientPermissionsError',
        'Your role can read, but not change, content',
      )
    }
    if (db.get(z.unknown(), 'SELECT 1 FROM transactions WHERE id = ?', transactionId)) {
      const description = `Transaction "${transactionId}" has already been committed`
      throw new LakeError(409, 'transactionAlreadyExistsError', description, {
        transactionID: transactionId,
      })
    }
    const transaction = new Transaction(catalog, {
      id: transactionId,
      timestamp: now().toISOString(),
      caller,
    })
    const {result, changes} = withDeadline(deadlineMs, () => ({
      result: stage(transaction),
      changes: check(transaction, {editorsOnly, isUpload}),
    }))
    const heard = dryRun
      ? Promise.resolve()
      : this.#commit({...transaction.stamp, changes}, transaction.purged)
    return {transactionId, result, heard}
  }

  #commit(commit: Commit, purged: ReadonlySet<string>): Promise<unknown> {
    const {db, catalog} = this.#parts
    db.transaction(() => store(db, commit, purged))
    for (const {id, after} of commit.changes) catalog.put(id, after)
    const steps = commit.changes.length > 0 ? [...this.#listeners] : []
    if (purged.size > 0) steps.push(() => settle(db, 'checkpoint'))
    return Promise.all(steps.map((step) => this.#afterCommit(step, commit)))
  }

  /** The write is durable by now, so no failure may make it look refused. */
  async #afterCommit(step: Listener, commit: Commit): Promise<void> {
    try {
      await step(commit)
    } catch (error) {
      this.#parts.log.error({err: error}, 'A step after a commit failed')
    }
  }
}

function check(transaction: Transaction, rights: Rights): Commit['changes'] {
  checkRights(transaction, rights)
  const changes = transaction.changes().map((change) => ({
    ...change,
    json: change.after && checkAndSerialise(change.after),
    effects: effectsOf(change.before, change.after),
  }))
  checkReferences(transaction, changes)
  return changes
}

function store(db: Database, commit: Commit, purged: ReadonlySet<string>): void {
  const {lastInsertRowid} = db.run(
    'INSERT INTO transactions (id, timestamp, author) VALUES (?, ?, ?)',
    commit.id,
    commit.timestamp,
    commit.caller.id,
  )
  for (const {id, before, json} of commit.changes) {
    if (json === undefined) db.run('DELETE FROM documents WHERE id = ?', id)
    else if (before) db.run('UPDATE documents SET body = ? WHERE id = ?', bodyFor(id, json), id)
    else db.run('INSERT INTO documents (id, body) VALUES (?, ?)', id, bodyFor(id, json))
  }
  recordHistory(db, Number(lastInsertRowid), commit)
  for (const id of purged) forgetHistory(db, id)
  if (purged.size > 0 || commit.changes.some(({id, after}) => !after && isPrivateId(id)))
    owe(db, 'checkpoint')
  if (![...purged].every(isPrivateId)) owe(db, 'scrub')
}
