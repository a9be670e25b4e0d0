import type {CurrentUser} from 'sanity'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'

// These only hide what a role cannot use. The store enforces the roles.
type User = Pick<CurrentUser, 'roles'> | null

const hasRole = (user: User, ...names: string[]) =>
  user?.roles.some(({name}) => names.includes(name)) ?? false

export const isAdministrator = (user: User) => hasRole(user, 'administrator')

export const seesInbox = (user: User) => hasRole(user, 'administrator', 'editor')

const hasRoleBesides = (user: User, ...names: string[]) =>
  user?.roles.some(({name}) => !names.includes(name)) ?? false

export const canEdit = (user: User) => hasRoleBesides(user, 'viewer')

/** Hosted Sanity has a role of the same name, which also writes drafts only. */
export const canPublish = (user: User) => hasRoleBesides(user, 'viewer', 'contributor')

export const needsReview = (user: User) => canEdit(user) && !canPublish(user)

/** Enquiries go to the address in Site settings, so a writer cannot publish those. */
export const canApprove = (user: User, id: string) =>
  canPublish(user) && !(id === SINGLETON_IDS.siteSettings && hasRole(user, 'writer'))
