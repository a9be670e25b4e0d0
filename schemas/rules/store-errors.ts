import {listAt, stringAt, valueAt} from './records.ts'

// Both stores give the same statuses and types. Their wording differs, so nothing may depend on it.

export const QUOTA_SPENT = {
  status: 402,
  advice:
    "The Sanity project's quota is spent (402). Upgrade its plan at https://www.sanity.io/manage, or wait for next month.",
}

/** NaN if the store did not answer. */
export const statusOf = (error: unknown) => Number(valueAt(error, 'statusCode'))

/** Whether the client's error, or any refusal within it, has one of these types. */
export function hasErrorType(error: unknown, ...types: string[]) {
  const details = valueAt(error, 'details')
  const refusals = listAt(details, 'items').map((item) => valueAt(item, 'error'))
  return [details, ...refusals].some((each) => types.includes(stringAt(each, 'type') ?? ''))
}
