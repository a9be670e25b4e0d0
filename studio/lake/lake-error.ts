import type {z} from 'zod'

/** A refusal whose message is meant for the caller. Any other error is logged and answered with 500. */
export class LakeError extends Error {
  readonly status: number
  readonly type: string
  readonly details: Record<string, unknown>

  constructor(
    status: number,
    type: string,
    message: string,
    details: Record<string, unknown> = {},
  ) {
    super(message)
    this.status = status
    this.type = type
    this.details = details
  }
}

export const badRequest = (message: string) => new LakeError(400, 'badRequestError', message)
export const forbidden = (message: string) => new LakeError(403, 'forbiddenError', message)
export const notFound = (message: string) => new LakeError(404, 'notFoundError', message)
export const conflict = (message: string) => new LakeError(409, 'conflictError', message)
export const tooLarge = (message: string) => new LakeError(413, 'tooLargeError', message)

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export function parseInput<T>(schema: z.ZodType<T>, input: unknown): T {
  const parsed = schema.safeParse(input)
  if (parsed.success) return parsed.data
  const problems = parsed.error.issues
    .slice(0, 3)
    .map(({path, message}) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
  throw badRequest(problems.join('; '))
}
