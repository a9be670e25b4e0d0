import type {Logger} from 'pino'
import {LakeError} from '../lake-error.ts'
import {isOutOfRoom, logFailure} from '../storage/full-disk.ts'

export function asLakeError(error: unknown, log: Logger): LakeError {
  if (error instanceof LakeError) return error
  logFailure(log, error, 'The store failed to answer a request')
  return isOutOfRoom(error)
    ? new LakeError(
        507,
        'diskFullError',
        "The server's disk is full or refuses writes, so nothing was saved.",
      )
    : new LakeError(500, 'internalError', "The store failed. The server's log says why.")
}

export function errorReply({status, type, message, details}: LakeError): Response {
  // Without this code the Studio drops an edit silently, instead of asking the person to sign in.
  const body =
    status === 401
      ? {statusCode: 401, error: 'Unauthorized', message, errorCode: 'SIO-401-ANF'}
      : {error: {type, description: message, ...details}}
  const headers = new Headers({'cache-control': 'no-store'})
  if (typeof details.retryAfter === 'number') headers.set('retry-after', String(details.retryAfter))
  return Response.json(body, {status, headers})
}

/** Serialises as the reader takes it, so a large export never sits in memory. */
export function ndjsonReply(items: Iterator<unknown>): Response {
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      // A fast reader would otherwise keep the event loop to itself.
      await new Promise((resolve) => setImmediate(resolve))
      let text = ''
      let next = items.next()
      for (; !next.done; next = items.next()) {
        text += `${JSON.stringify(next.value)}\n`
        if (text.length > 64_000) break
      }
      if (text) controller.enqueue(Buffer.from(text))
      if (next.done) controller.close()
    },
  })
  return new Response(body, {headers: {'content-type': 'application/x-ndjson'}})
}
