import {NAMING} from '../../../../schemas/forms/read-questions.ts'
import {Readable} from 'node:stream'
import {Busboy} from '@fastify/busboy'
import {gather} from '../../../../schemas/forms/rules.ts'
import {MEGABYTE, type FormValues, type Question} from '../../../../schemas/forms/spec.ts'
import type {Locale} from '../../../../schemas/languages/locale.ts'
import type {Uploads} from '../uploads/uploads.ts'
import {FORM_LIMITS} from './limits.ts'
import {Refusal} from './refusal.ts'

export const isMultipart = ({headers}: Request) =>
  /^multipart\/form-data/i.test(headers.get('content-type') ?? '')

const malformed = () => new Refusal(400, 'The body is not whole, valid multipart/form-data.')

interface Reading {
  uploads: Uploads
  /** Those of the form that the fields so far name. */
  questionsFor: (fields: FormValues) => Promise<Question[]>
}

function parserFor({headers}: Request) {
  try {
    return new Busboy({
      headers: {'content-type': headers.get('content-type') ?? ''},
      limits: {fieldSize: FORM_LIMITS.bodyBytes + 1, parts: FORM_LIMITS.parts, headerSize: 4000},
    })
  } catch {
    throw malformed()
  }
}

/**
 * Reads the fields, and hands each file to `uploads`. It reads on after a file has failed, so that
 * the answers which follow it are kept. `failure` says why the form must not be stored.
 */
export async function readMultipart(
  request: Request,
  {uploads, questionsFor}: Reading,
): Promise<{fields: FormValues; failure?: (locale: Locale) => unknown}> {
  const parser = parserFor(request)
  const source = Readable.from(request.body ?? [], {objectMode: false})
  const entries: [string, string][] = []
  const streams: Readable[] = []
  const ended = Promise.withResolvers<void>()
  let failure: ((locale: Locale) => unknown) | undefined
  let questions: Promise<Question[]> | undefined
  let taking = Promise.resolve()
  let [requestBytes, textBytes] = [0, 0]

  function stop(reason: NonNullable<typeof failure>) {
    failure ??= reason
    // Left half read, it would block the connection's next request.
    source.unpipe(parser).resume()
    for (const stream of streams) stream.destroy()
    ended.resolve()
  }
  const tooMuchText = ({words, say}: Locale) =>
    new Refusal(413, say(words.refusals.tooBig, {size: FORM_LIMITS.bodyBytes / 1000}))
  const tooMuch = ({words, say}: Locale) =>
    new Refusal(413, say(words.files.tooMuch, {size: FORM_LIMITS.requestBytes / MEGABYTE}))

  async function take(name: string, fileName: string | undefined, stream: Readable) {
    const chunks = stream[Symbol.asyncIterator]()
    try {
      // A browser sends a nameless file for a field that was left alone.
      const asked = fileName && !failure ? await questions : []
      const question = asked?.find((each) => each.name === name && each.kind === 'file')
      if (question && fileName) await uploads.take(question, fileName, chunks)
    } catch (error) {
      failure ??= () => error
    }
    while (!(await chunks.next()).done);
  }

  parser.on('field', (name, value) => {
    textBytes += Buffer.byteLength(`${name}=${value}`)
    if (textBytes > FORM_LIMITS.bodyBytes) return stop(tooMuchText)
    // A file is checked as it arrives, against the form that was named by then.
    if (questions && NAMING.includes(name))
      failure = () => new Refusal(400, `${name} must come before any file.`)
    entries.push([name, value])
  })
  parser.on('file', (name, stream, fileName) => {
    streams.push(stream.on('error', () => stop(malformed)))
    if (fileName && !questions) {
      questions = questionsFor(gather(entries))
      // It is awaited only when this file's turn comes.
      questions.catch(() => undefined)
    }
    taking = taking.then(() => take(name, fileName, stream)).catch(() => stop(malformed))
  })
  parser.on('partsLimit', () => stop(tooMuchText))
  parser.on('error', () => stop(malformed))
  parser.on('finish', ended.resolve)
  source.on('error', () => stop(malformed)).pipe(parser)
  source.on('data', (chunk: Buffer) => {
    requestBytes += chunk.length
    if (requestBytes > FORM_LIMITS.requestBytes) stop(tooMuch)
  })

  await ended.promise
  await taking
  return {fields: gather(entries), failure}
}
