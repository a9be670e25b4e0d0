import {randomBytes} from 'node:crypto'

const VERSION_PREFIX = /^(?:drafts\.|versions\.[^.]+\.)/
const PRIVATE = /^(?:drafts\.|versions\.[^.]+\.)?private\./
const ADMIN = /^(?:drafts\.|versions\.[^.]+\.)?private\.admin\./
const SEGMENTS = /^\w[\w-]*(?:\.\w[\w-]*)*$/

export const publishedIdOf = (id: string) => id.replace(VERSION_PREFIX, '')
export const draftIdOf = (id: string) => `drafts.${publishedIdOf(id)}`

export const isDraftId = (id: string) => id.startsWith('drafts.')
/** True for a draft, and for a version in a release. */
export const isVersionId = (id: string) => VERSION_PREFIX.test(id)
export const isPrivateId = (id: string) => PRIVATE.test(id)
/** Private, and for administrators alone. */
export const isAdminId = (id: string) => ADMIN.test(id)

export function isValidId(id: string): boolean {
  return id.length <= 128 && SEGMENTS.test(id) && !isVersionId(publishedIdOf(id))
}

export const randomId = (bytes = 11) => randomBytes(bytes).toString('hex')
