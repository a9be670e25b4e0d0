import type {FieldErrors} from '../../../../schemas/forms/spec.ts'

/** A submission that was not stored, with words that its sender can act on. */
export class Refusal extends Error {
  readonly status: 400 | 409 | 410 | 413 | 429 | 503
  readonly fields: FieldErrors

  constructor(status: Refusal['status'], message: string, fields: FieldErrors = {}) {
    super(message)
    this.status = status
    this.fields = fields
  }
}
