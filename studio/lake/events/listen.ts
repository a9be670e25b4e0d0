import type {ExprNode} from 'groq-js'
import {canRead, type Caller} from '../accounts/roles.ts'
import {isList, type LakeDocument} from '../documents/document.ts'
import {randomId} from '../documents/ids.ts'
import {messageOf} from '../lake-error.ts'
import type {Commit} from '../mutations/commit.ts'
import {parseQuery, type Params} from '../query/parse-query.ts'
import {evaluateTree} from '../query/run-query.ts'
import {childrenOf} from '../query/syntax-tree.ts'
import type {Services} from '../services.ts'
import type {EventSink} from './event-stream.ts'

export interface ListenOptions {
  query: string
  params: Params
  includeResult: boolean
  includePreviousRevision: boolean
  includeMutations: boolean
  includeAllVersions: boolean
  includeEffects: boolean
}

const isSelection = (node: ExprNode): boolean =>
  node.type === 'Everything' || (node.type === 'Filter' && isSelection(node.base))

/** A listener heeds only the outermost `*[filter]`s: not order, slices, projections or joins. */
function selectionsOf(node: ExprNode): ExprNode[] {
  if (isSelection(node)) return [node]
  const inBase = 'base' in node && node.base ? selectionsOf(node.base) : []
  return inBase.length > 0 ? inBase : childrenOf(node).flatMap(selectionsOf)
}

function eventsOf(commit: Commit, selections: ExprNode[], caller: Caller, options: ListenOptions) {
  const context = {
    identity: caller.id,
    timestamp: new Date(commit.timestamp),
    dereference: () => null,
  }
  const matches = (document: LakeDocument | undefined) =>
    document !== undefined &&
    selections.some((selection) => {
      const found = evaluateTree(selection, {...context, dataset: [document]})
      return isList(found) && found.length > 0
    })

  return commit.changes.flatMap(({id, before, after, mutations, effects}) => {
    if (!canRead(caller.role, id) || (id.startsWith('versions.') && !options.includeAllVersions))
      return []
    const [matched, matchesNow] = [matches(before), matches(after)]
    if (!matched && !matchesNow) return []
    return {
      eventId: `${commit.id}#${id}`,
      documentId: id,
      transactionId: commit.id,
      transition: matched ? (matchesNow ? 'update' : 'disappear') : 'appear',
      identity: commit.caller.id,
      timestamp: commit.timestamp,
      previousRev: before?._rev,
      resultRev: commit.id,
      visibility: 'query',
      ...(options.includeMutations && {mutations}),
      ...(options.includeResult && {result: after}),
      ...(options.includePreviousRevision && {previous: before ?? null}),
      ...(options.includeEffects && {effects}),
    }
  })
}

/** Throws for a bad query before any stream is opened. */
export function prepareListener(
  {writer, withDeadline, deadlines}: Services,
  caller: Caller,
  options: ListenOptions,
) {
  const selections = withDeadline(deadlines.staffQueryMs, () =>
    selectionsOf(parseQuery(options.query, options.params)),
  )

  return (sink: EventSink) => {
    sink.send('welcome', {listenerName: randomId()})
    return writer.onCommit((commit) => {
      try {
        const events = withDeadline(deadlines.staffQueryMs, () =>
          eventsOf(commit, selections, caller, options),
        )
        for (const [index, event] of events.entries()) {
          const place = {transactionCurrentEvent: index + 1, transactionTotalEvents: events.length}
          sink.send('mutation', {...event, ...place}, event.eventId)
        }
      } catch (error) {
        sink.send('channelError', {message: messageOf(error)})
        sink.end()
      }
    })
  }
}
