import {z} from 'zod'
import {checkJson} from '../documents/check-shape.ts'
import {badRequest, parseInput, tooLarge} from '../lake-error.ts'
import {inMegabytes, limits} from '../limits.ts'
import type {Params} from '../query/parse-query.ts'
import type {LakeContext} from './context.ts'

/** The levels that a request wraps around a document. */
const ENVELOPE_LEVELS = 6

export const flag = (fallback: boolean) => z.stringbool().default(fallback)

export async function readBytes(c: LakeContext, maxBytes: number): Promise<Buffer> {
  const refusal = () => tooLarge(`The request is larger than ${inMegabytes(maxBytes)}.`)
  if (Number(c.req.header('content-length')) > maxBytes) throw refusal()
  const reader = c.req.raw.body?.getReader()
  const chunks: Uint8Array[] = []
  let size = 0
  while (reader) {
    const {done, value} = await reader.read().catch(() => {
      throw badRequest('The request ended early.')
    })
    if (done) break
    size += value.byteLength
    if (size > maxBytes) {
      // Left half read, it would block the connection's next request.
      reader.releaseLock()
      c.req.raw.body?.pipeTo(new WritableStream()).catch(() => undefined)
      throw refusal()
    }
    chunks.push(value)
  }
  return Buffer.concat(chunks)
}

function parseJson(text: string, subject: string): unknown {
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch {
    throw badRequest(`${subject} is not valid JSON.`)
  }
  checkJson(value, limits.nesting + ENVELOPE_LEVELS)
  return value
}

export async function readJson<T>(
  c: LakeContext,
  schema: z.ZodType<T>,
  maxBytes: number = limits.smallBodyBytes,
) {
  const body = await readBytes(c, maxBytes)
  return parseInput(schema, parseJson(body.toString(), 'The request body'))
}

export async function readForm(c: LakeContext): Promise<Record<string, string>> {
  const body = await readBytes(c, limits.smallBodyBytes)
  return Object.fromEntries(new URLSearchParams(body.toString()))
}

export function readSearch<T>(c: LakeContext, schema: z.ZodType<T>): T {
  return parseInput(schema, c.req.query())
}

/** A query's parameters arrive in the URL as `$name=<JSON>`. */
export function readQueryParams(c: LakeContext): Params {
  const given = Object.entries(c.req.query()).filter(([name]) => name.startsWith('$'))
  return Object.fromEntries(
    given.map(([name, json = '']) => [name.slice(1), parseJson(json, `The parameter ${name}`)]),
  )
}

export function readList(c: LakeContext, param: string): string[] {
  return [...new Set(c.req.param(param)?.split(','))]
}
