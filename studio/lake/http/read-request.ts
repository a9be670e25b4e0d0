import {getRawBodyWeb, type RawBodyError} from 'raw-body'
import {z} from 'zod'
import {checkJson} from '../documents/check-shape.ts'
import {badRequest, parseInput, tooLarge} from '../lake-error.ts'
import {inMegabytes, limits} from '../limits.ts'
import type {Params} from '../query/parse-query.ts'
import type {LakeContext} from './context.ts'

/** The levels that a request wraps around a document. */
const ENVELOPE_LEVELS = 6

export type Search = Record<string, string | undefined>

export const flag = (fallback: boolean) => z.stringbool().default(fallback)

export async function readBytes(c: LakeContext, limit: number): Promise<Buffer> {
  const refusal = () => tooLarge(`The request is larger than ${inMegabytes(limit)}.`)
  // Before the body is touched, which leaves it to the server to cut a huge one short.
  if (Number(c.req.header('content-length')) > limit) throw refusal()
  const {body} = c.req.raw
  if (!body) return Buffer.alloc(0)
  return getRawBodyWeb(body, {limit}).catch(({status}: RawBodyError) => {
    // Left half read, it would block the connection's next request.
    body.pipeTo(new WritableStream()).catch(() => undefined)
    throw status === 413 ? refusal() : badRequest('The request ended early.')
  })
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
export function paramsIn(search: Search): Params {
  const given = Object.entries(search).filter(([name]) => name.startsWith('$'))
  return Object.fromEntries(
    given.map(([name, json = '']) => [name.slice(1), parseJson(json, `The parameter ${name}`)]),
  )
}

export function readList(c: LakeContext, param: string): string[] {
  return [...new Set(c.req.param(param)?.split(','))]
}
