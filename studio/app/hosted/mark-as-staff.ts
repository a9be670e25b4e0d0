import {STAFF_COOKIE} from '../../../schemas/statistics/beacon.ts'

const MONTH_SECONDS = 30 * 24 * 3600

/** Keeps this browser out of the site's statistics. It grants nothing. */
export function markAsStaff() {
  document.cookie = `${STAFF_COOKIE}; path=/; max-age=${MONTH_SECONDS}; samesite=lax`
}
