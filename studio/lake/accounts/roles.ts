import {isAdminId, isPrivateId} from '../documents/ids.ts'

export const roles = ['administrator', 'editor', 'writer', 'contributor', 'viewer'] as const
export type Role = (typeof roles)[number]

/** Whoever a request acts for. */
export interface Caller {
  /** `owner` is the CLI, and `site` is code in the server's own process. */
  kind: 'person' | 'token' | 'owner' | 'site'
  id: string
  name: string
  role: Role
  email?: string
}

export const ownerCaller: Caller = {
  kind: 'owner',
  id: 'pagewright',
  name: 'Pagewright',
  role: 'administrator',
}
export const siteCaller: Caller = {...ownerCaller, kind: 'site'}

export const seesPrivate = (role: Role) => role === 'administrator' || role === 'editor'
export const canRead = (role: Role, id: string) =>
  role === 'administrator' || !(seesPrivate(role) ? isAdminId(id) : isPrivateId(id))
export const canWrite = (role: Role) => role !== 'viewer'
export const writesDraftsOnly = (role: Role) => role === 'contributor'

const outside = (path: string) =>
  `!(_id in path("${path}") || _id in path("drafts.${path}") || _id in path("versions.*.${path}"))`

/** `canRead` as a filter. It is the same for roles that read the same documents. */
export function readableBy(role: Role) {
  if (role === 'administrator') return '_id in path("**")'
  return outside(seesPrivate(role) ? 'private.admin.**' : 'private.**')
}

/** The same rules, in the form from which the Studio decides what to disable. */
export function grantsOf(role: Role, editorsOnly: readonly string[] = []) {
  const readable = readableBy(role)
  const within = writesDraftsOnly(role)
    ? '_id in path("drafts.**")'
    : `!(_id in ${JSON.stringify(editorsOnly)})`
  const writable = seesPrivate(role) ? readable : `${readable} && ${within}`
  return [
    {filter: readable, permissions: ['read', 'history']},
    ...(canWrite(role)
      ? [{filter: writable, permissions: ['create', 'update', 'editHistory']}]
      : []),
  ]
}
