import {canRead, type Caller} from '../accounts/roles.ts'
import {checkId} from '../documents/check-shape.ts'
import type {LakeDocument} from '../documents/document.ts'
import {isAdminId} from '../documents/ids.ts'
import type {Catalog} from '../storage/catalog.ts'
import {applyPatch} from './apply-patch.ts'
import {alreadyExists, missingDocument, mutationError} from './mutation-error.ts'
import type {Mutation, PatchOperations} from './mutation-schema.ts'

export interface Change {
  id: string
  before: LakeDocument | undefined
  after: LakeDocument | undefined
  /** Steps that lead from `before` to `after`. The Studio replays them on its own copy. */
  mutations: Mutation[]
}

export interface Stamp {
  id: string
  timestamp: string
  caller: Caller
}

/** Collects changes apart from the catalog, so that giving up leaves nothing to undo. */
export class Transaction {
  readonly catalog: Catalog
  readonly stamp: Stamp
  /** Deleted ids whose history goes too. */
  readonly purged = new Set<string>()
  readonly #changes = new Map<string, Change>()

  constructor(catalog: Catalog, stamp: Stamp) {
    this.catalog = catalog
    this.stamp = stamp
  }

  /** The document as it would be after a commit, whoever asks. */
  peek(id: string): LakeDocument | undefined {
    const change = this.#changes.get(id)
    return change ? change.after : this.catalog.get(id)
  }

  /** Every operation starts here, so a refusal never depends on whether a hidden document exists. */
  find(id: string): LakeDocument | undefined {
    checkId(id)
    if (canRead(this.stamp.caller.role, id)) return this.peek(id)
    throw mutationError(
      403,
      'insufficientPermissionsError',
      isAdminId(id)
        ? 'Only administrators can change this document'
        : 'Your role cannot change private documents',
    )
  }

  require(id: string, revision?: string): LakeDocument {
    const document = this.find(id)
    if (!document) throw missingDocument(id)
    // Within a transaction, the revision that a caller can know is the committed one.
    const current = this.catalog.get(id)?._rev
    if (revision === undefined || revision === current) return document
    const description = `Document "${id}" has changed: its revision is "${current}", not "${revision}"`
    throw mutationError(409, 'documentRevisionIDDoesNotMatchError', description, {
      id,
      currentRevisionID: current,
      expectedRevisionID: revision,
    })
  }

  create(document: LakeDocument): void {
    if (this.find(document._id)) throw alreadyExists(document._id)
    this.put(document)
  }

  /** A new document keeps the times that it comes with, which is how an import keeps its dates. */
  put(document: LakeDocument): void {
    const {id: _rev, timestamp} = this.stamp
    const existing = this.find(document._id)
    const _createdAt = document._createdAt ?? existing?._createdAt ?? timestamp
    const _updatedAt = existing ? timestamp : (document._updatedAt ?? timestamp)
    const after = {...document, _rev, _createdAt, _updatedAt}
    this.#record(after._id, after, existing ? {createOrReplace: after} : {create: after})
  }

  patch(id: string, {ifRevisionID, ...operations}: PatchOperations): void {
    const patched = applyPatch(this.require(id, ifRevisionID), operations)
    const after = {...patched, _rev: this.stamp.id, _updatedAt: this.stamp.timestamp}
    this.#record(id, after, {patch: {id, ...operations}})
  }

  delete(id: string, purge = false): void {
    if (this.find(id)) this.#record(id, undefined, {delete: {id}})
    if (purge) this.purged.add(id)
  }

  changes(): Change[] {
    return [...this.#changes.values()].filter(({before, after}) => before ?? after)
  }

  #record(id: string, after: LakeDocument | undefined, mutation: Mutation): void {
    const mutations = this.#changes.get(id)?.mutations ?? []
    mutations.push(mutation)
    this.#changes.set(id, {id, before: this.catalog.get(id), after, mutations})
  }
}
