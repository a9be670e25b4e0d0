import type {CurrentUser} from 'sanity'

// These only hide what a role cannot use. The store enforces the roles.
type User = Pick<CurrentUser, 'roles'> | null

const hasRole = (user: User, ...names: string[]) =>
  user?.roles.some(({name}) => names.includes(name)) ?? false

export const isAdministrator = (user: User) => hasRole(user, 'administrator')

export const seesInbox = (user: User) => hasRole(user, 'administrator', 'editor')

export const canEdit = (user: User) => user?.roles.some(({name}) => name !== 'viewer') ?? false
