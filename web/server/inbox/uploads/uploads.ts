import {privateFile} from '../../../../schemas/forms/private-files.ts'
import {tidy} from '../../../../schemas/forms/rules.ts'
import {MEGABYTE, type Question} from '../../../../schemas/forms/spec.ts'
import type {PrivateFiles} from '../../base/store.ts'
import {HEAD_BYTES, isOfKind} from './file-content.ts'

const LONGEST_NAME = 200
const KEPT_ENDING = 20

/** A file that came with a form. It is stored only if it kept to its question's limits. */
export interface Upload {
  question: string
  name: string
  size: number
  isMisnamed?: boolean
  stored?: {id: string; sha256: string}
}

/** Without the marks that reverse text, by which one extension can pass for another. */
function nameOf(sent: string) {
  const name = tidy(sent.replaceAll('%22', '"').replace(/\p{Bidi_Control}/gu, ''))
  if (name.length <= LONGEST_NAME) return name
  return `${name.slice(0, LONGEST_NAME - KEPT_ENDING - 1)}…${name.slice(-KEPT_ENDING)}`.toWellFormed()
}

/** The files of one request. */
export class Uploads {
  readonly all: Upload[] = []
  readonly #files: PrivateFiles | undefined

  constructor(files: PrivateFiles | undefined) {
    this.#files = files
  }

  of(question: string) {
    return this.all.filter((each) => each.question === question)
  }

  /** Streams a file to the store. It stops reading one as soon as that breaks a limit. */
  async take(question: Question, sentName: string, chunks: AsyncIterator<Buffer>) {
    const upload: Upload = {question: question.name, name: nameOf(sentName), size: 0}
    this.all.push(upload)
    const isTooBig = () => upload.size > (question.megabytes ?? 0) * MEGABYTE
    async function next() {
      const read = await chunks.next()
      if (read.done) return undefined
      upload.size += read.value.length
      return read.value
    }

    const first: Buffer[] = []
    for (let chunk; upload.size < HEAD_BYTES && (chunk = await next());) first.push(chunk)
    const head = Buffer.concat(first)
    const extension = question.extensions?.find((each) =>
      upload.name.toLowerCase().endsWith(`.${each}`),
    )
    const isTooMany = this.of(question.name).length > Number(question.max)
    if (!extension || upload.size === 0 || isTooBig() || isTooMany) return
    upload.isMisnamed = !(await isOfKind(extension, head))
    if (upload.isMisnamed) return

    const body = new ReadableStream<Uint8Array>({
      start: (controller) => controller.enqueue(head),
      async pull(controller) {
        const chunk = await next()
        if (isTooBig()) throw new Error('The file is too big.')
        if (chunk) controller.enqueue(chunk)
        else controller.close()
      },
    })
    try {
      upload.stored = await this.#files?.add(body)
    } catch (error) {
      if (!isTooBig()) throw error
    }
  }

  /** Lets go of every file. The store keeps those that a lead now holds. */
  async release() {
    for (const {stored} of this.all) if (stored) await this.#files?.release(stored.id)
  }
}

/** Each answer with the files that were sent for it. */
export const withFiles = <Answer extends {name: string}>(answers: Answer[], uploads: Upload[]) =>
  answers.map((answer) => {
    const files = uploads.flatMap(({question, name, size, stored}) =>
      stored && question === answer.name
        ? {_key: stored.id, ...privateFile({id: stored.id, name, size})}
        : [],
    )
    return files.length > 0 ? {...answer, files} : answer
  })
