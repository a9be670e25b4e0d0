import type {Logger} from 'pino'
import type {ReadPicture} from '../base/embed-picture.ts'
import {startThread} from '../base/threads/start-thread.ts'
import type {Makers} from './makers.ts'

/**
 * The makers, on a thread that starts with the first file. If it crashes, the files in hand fail
 * with its reason, and the next one starts another.
 */
export function makersOnThread(script: string, readPicture: ReadPicture, log: Logger): Makers {
  let running: ReturnType<typeof startThread<Makers>> | undefined

  function thread() {
    if (running) return running
    running = startThread<Makers>(script, {}, {readPicture})
    void running.ended.then((error) => {
      running = undefined
      log.error({err: error}, 'The thread that makes Markdown, PDFs and social images crashed')
    })
    return running
  }

  return {
    markdown: (source) => thread().call('markdown', source),
    pdf: (source) => thread().call('pdf', source),
    socialImage: (card) => thread().call('socialImage', card),
    letters: () => thread().call('letters', undefined),
  }
}
