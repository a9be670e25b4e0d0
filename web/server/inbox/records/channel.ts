import type {Booking, Job, Lead, Subscriber} from '../../../../schemas/inbox/documents.ts'

/** A job and the documents that it is about, as they are now. */
export interface Parcel {
  job: Job
  lead?: Lead
  booking?: Booking
  subscriber?: Subscriber
}

/** Sends a job, or throws: an `Undeliverable` if trying again cannot help. */
export type Channel = (parcel: Parcel) => Promise<void>

export class Undeliverable extends Error {}
