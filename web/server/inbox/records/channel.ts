import type {Booking, Job, Lead, Subscriber} from '../../../../schemas/inbox/documents.ts'
import {type Review} from '../../../../schemas/publishing/review.ts'

/** A job and the documents that it is about, as they are now. */
export interface Parcel {
  job: Job
  lead?: Lead
  booking?: Booking
  subscriber?: Subscriber
  review?: Review
}

/** Sends a job, or throws. Any error but a final `Undelivered` is tried again. */
export type Channel = (parcel: Parcel) => Promise<void>

export class Undelivered extends Error {
  /** Trying again cannot help. */
  readonly isFinal: boolean
  /** Recipients who have it, and must not be sent it again. */
  readonly reached: string[]

  constructor(message: string, isFinal: boolean, reached: string[] = []) {
    super(message)
    this.isFinal = isFinal
    this.reached = reached
  }
}
