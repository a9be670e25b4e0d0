import {createWriteStream} from 'node:fs'
import {pipeline} from 'node:stream/promises'
import {requireOk, withRetries, type Patience} from '../store/retry.ts'

type Reply = Parameters<typeof requireOk>[0] & {body: ReadableStream<Uint8Array> | null}

/** Streams a download to a file. */
export const saveReply = (
  send: () => Promise<Reply>,
  path: string,
  mostBytes = Infinity,
  patience?: Patience,
) =>
  withRetries(async () => {
    const {body} = requireOk(await send())
    await pipeline(async function* () {
      let bytes = 0
      for await (const chunk of body ?? []) {
        bytes += chunk.length
        if (bytes > mostBytes) throw new Error(`it is larger than ${mostBytes / 1e6} MB`)
        yield chunk
      }
    }, createWriteStream(path))
  }, patience)
