import {isbot} from 'isbot'
import {STAFF_COOKIE} from '../../../schemas/statistics/beacon.ts'
import type {Store} from '../base/store.ts'

/** Staff, and whoever has asked not to be counted. */
export async function isLeftOut(request: Request, isStaff: Store['isStaff']) {
  const {headers} = request
  if (headers.get('sec-gpc') === '1' || headers.get('dnt') === '1') return true
  const cookie = headers.get('cookie')
  return cookie ? cookie.includes(STAFF_COOKIE) || isStaff(request) : false
}

/** A program, or a browser that fetches ahead of its user. */
export function isUnattended({headers}: Request) {
  const agent = headers.get('user-agent')
  return !agent || headers.has('sec-purpose') || headers.has('purpose') || isbot(agent)
}
