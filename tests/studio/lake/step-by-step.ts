import {prepareQuery} from '../../../studio/lake/query/run-query.ts'
import {Paused} from '../../../studio/lake/query/slices/pace.ts'

/** Answers a query that is paused after each of its first steps, and then less and less often. */
export function answerStepByStep(request, meanwhile = () => {}) {
  let [steps, pauseAt] = [0, 1]
  const resume = prepareQuery(
    {context: {}, params: {}, withSourceMap: false, ...request},
    {
      pauses: true,
      timed: (work) => work(),
      beginStep() {},
      beforeSubquery() {},
      endStep() {
        if (++steps < pauseAt) return
        pauseAt += Math.ceil(steps / 20)
        throw new Paused()
      },
    },
  )
  for (;;) {
    try {
      const {result} = resume()
      request.view.release()
      return result
    } catch (error) {
      if (!(error instanceof Paused)) throw error
      meanwhile()
    }
  }
}
