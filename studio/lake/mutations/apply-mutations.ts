import {isDocument, isList, type LakeDocument} from '../documents/document.ts'
import {randomId} from '../documents/ids.ts'
import {badRequest} from '../lake-error.ts'
import {limits} from '../limits.ts'
import {bindQuery} from '../query/bind-query.ts'
import {parseQuery} from '../query/parse-query.ts'
import {evaluateTree} from '../query/run-query.ts'
import {View} from '../query/view.ts'
import type {Mutation, Selection} from './mutation-schema.ts'
import type {Transaction} from './transaction.ts'

export interface MutationResult {
  id: string
  operation: 'create' | 'update' | 'delete' | 'none'
}

/** As in hosted Sanity, a query sees the documents as they were before the transaction. */
function selectIds(transaction: Transaction, {id, query = '', params = {}}: Selection): string[] {
  if (id !== undefined) return [id]
  const {caller, timestamp} = transaction.stamp
  const context = {identity: caller.id, timestamp: new Date(timestamp)}
  const view = new View(transaction.catalog, 'raw', caller.role)
  const result = evaluateTree(bindQuery(parseQuery(query, params), view, context), context) ?? []
  const documents = isList(result) ? result : [result]
  if (!documents.every(isDocument))
    throw badRequest('The query of a mutation must return documents.')
  if (documents.length > limits.documentsPerQueryMutation) {
    throw badRequest(
      `The query of a mutation may match at most ${limits.documentsPerQueryMutation} documents.`,
    )
  }
  return documents.map(({_id}) => _id).filter((found) => transaction.peek(found))
}

/** An id that ends in a dot is a prefix for a generated one. */
function identify(document: {_id?: string; _type: string}): LakeDocument {
  const {_id} = document
  return {
    ...document,
    _id: _id === undefined || _id.endsWith('.') ? `${_id ?? ''}${randomId()}` : _id,
  }
}

export function applyMutation(transaction: Transaction, mutation: Mutation): MutationResult[] {
  if (mutation.patch) {
    const {id: _id, query: _query, params: _params, ...operations} = mutation.patch
    return selectIds(transaction, mutation.patch).map((id) => {
      transaction.patch(id, operations)
      return {id, operation: 'update'}
    })
  }
  if (mutation.delete) {
    const {purge} = mutation.delete
    return selectIds(transaction, mutation.delete).flatMap((id) => {
      const existed = transaction.find(id) !== undefined
      transaction.delete(id, purge)
      return existed ? [{id, operation: 'delete'}] : []
    })
  }
  const given = mutation.create ?? mutation.createIfNotExists ?? mutation.createOrReplace
  if (!given) return []
  const document = identify(given)
  const existed = transaction.find(document._id) !== undefined
  if (existed && mutation.createIfNotExists) return [{id: document._id, operation: 'none'}]
  if (mutation.create) transaction.create(document)
  else transaction.put(document)
  return [{id: document._id, operation: existed ? 'update' : 'create'}]
}
