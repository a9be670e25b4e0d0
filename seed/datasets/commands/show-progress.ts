import type {Progress} from '../progress.ts'

const QUIET_MS = 2000
const CLEAR_LINE = '\r\x1b[K'

/** One line that is rewritten in a terminal; elsewhere a line now and then. Short work shows nothing. */
export function showProgress(stream: {isTTY?: boolean; write(text: string): unknown}) {
  const interval = stream.isTTY ? 100 : QUIET_MS
  let shownAt = performance.now()

  const progress: Progress = (step, done, total) => {
    if (performance.now() - shownAt < interval) return
    shownAt = performance.now()
    const text = `${step}: ${done}${total === undefined ? '' : ` of ${total}`}`
    stream.write(stream.isTTY ? CLEAR_LINE + text : `${text}\n`)
  }
  const clear = () => {
    if (stream.isTTY) stream.write(CLEAR_LINE)
  }
  return {progress, clear}
}
