/** Answers questions about the time of one render, and remembers when an answer will change. */
export class Timeline {
  readonly now: Date
  #nextChange = Infinity

  constructor(now: Date) {
    this.now = now
  }

  /** The first moment at which the same render would give another result. */
  get nextChange() {
    return this.#nextChange
  }

  changesAt(instant: number) {
    if (instant > this.now.getTime()) this.#nextChange = Math.min(this.#nextChange, instant)
  }

  hasPassed(instant: number): boolean {
    this.changesAt(instant)
    return instant <= this.now.getTime()
  }
}
