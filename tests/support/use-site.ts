import {afterEach, beforeEach} from 'vitest'
import {openSite} from './site.ts'

/** A new, empty site for each test in the file. */
export function useSite(time, options) {
  const site = {}
  beforeEach(async () => void Object.assign(site, await openSite(time, options)))
  afterEach(() => site.close())
  return site
}
