/** The Studio sends what was typed within a second, so a longer pause means that all is sent. */
const QUIET_MS = 1500
/** It tries a failed edit again within a minute. */
const RETRY_MS = 65_000

export const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms))

/** Tells from the Studio's requests whether it still holds edits that the store does not. */
export class PendingEdits {
  #underway = 0
  #moreMayComeUntil = 0

  async track(sending: Promise<Response>): Promise<Response> {
    this.#underway++
    let wait = RETRY_MS
    try {
      const response = await sending
      wait = QUIET_MS
      return response
    } finally {
      this.#underway--
      this.#moreMayComeUntil = performance.now() + wait
    }
  }

  any(): boolean {
    return this.#underway > 0 || performance.now() < this.#moreMayComeUntil
  }

  async allSent(): Promise<void> {
    await pause(QUIET_MS)
    while (this.any()) await pause(100)
  }
}
