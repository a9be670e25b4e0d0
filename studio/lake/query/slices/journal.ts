import type {ExprNode} from 'groq-js'
import {nativeCall} from '../syntax-tree.ts'
import type {Pace} from './pace.ts'

/** Several times cheaper than a native call, and a query that resumes passes thousands. */
const valueFrom = (read: () => unknown): ExprNode => ({
  type: 'Value',
  get value() {
    return read()
  },
})

/**
 * groq-js cannot suspend an evaluation. So a paused query starts again from the top, and each step
 * that it had finished gives the value written down here. That holds only if every run meets the
 * same steps in the same order: whatever keeps a result, or asks an index, must itself be a step.
 */
export class Journal {
  /** For each step that is under way, from the outside in: the values of the steps done inside it. */
  readonly #done: unknown[][] = [[]]
  /** For each of those that this run has entered: how many of the values it has passed. */
  #passed = [0]
  readonly #pace: Pace
  readonly #isDone = valueFrom(() => this.#enter())
  readonly #recalled = valueFrom(() => this.#done[this.#passed.length - 1]?.[this.#pass()])

  constructor(pace: Pace) {
    this.#pace = pace
  }

  rewind(): void {
    this.#passed = [0]
  }

  /** The same expression, which is worked out only once however often the query starts again. */
  readonly step = (node: ExprNode): ExprNode => ({
    type: 'Select',
    alternatives: [{type: 'SelectAlternative', condition: this.#isDone, value: this.#recalled}],
    fallback: nativeCall([node], ([value]) => this.#leave(value)),
  })

  #enter(): boolean {
    const depth = this.#passed.length - 1
    if ((this.#passed[depth] ?? 0) < (this.#done[depth]?.length ?? 0)) return true
    if (this.#passed.push(0) > this.#done.length) {
      this.#done.push([])
      this.#pace.beginStep()
    }
    return false
  }

  #leave(value: unknown): unknown {
    this.#passed.pop()
    this.#done.pop()
    this.#done.at(-1)?.push(value)
    this.#pass()
    this.#pace.endStep()
    return value
  }

  #pass(): number {
    const passed = this.#passed.pop() ?? 0
    this.#passed.push(passed + 1)
    return passed
  }
}
