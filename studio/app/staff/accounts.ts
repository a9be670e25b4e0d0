import type {SanityClient} from 'sanity'

export const ROLES = [
  {name: 'administrator', title: 'Administrator', can: 'everything, and manages staff'},
  {name: 'editor', title: 'Editor', can: 'edits, publishes and works the Inbox'},
  {name: 'writer', title: 'Writer', can: 'edits and publishes, with no Inbox'},
  {name: 'contributor', title: 'Contributor', can: 'writes drafts, and asks for review'},
  {name: 'viewer', title: 'Viewer', can: 'reads, and changes nothing'},
]

export interface Member {
  id: string
  email: string
  name: string
  role: string
  hasPassword: boolean
}

/** Someone who has yet to choose a password, with the one-time link for it. */
export type Invited = Member & {link: string; mailed?: boolean; mailProblem?: string}

export type Accounts = ReturnType<typeof accountsOf>

export function accountsOf(client: SanityClient) {
  const call = <Reply>(method: string, path: string, body?: object) =>
    client.request<Reply>({method, url: `/accounts${path}`, body, maxRetries: 0})
  return {
    list: () => call<Member[]>('GET', '/users'),
    invite: (person: Pick<Member, 'name' | 'email' | 'role'>) =>
      call<Invited>('POST', '/users', person),
    setRole: ({id}: Member, role: string) => call<Member>('PATCH', `/users/${id}`, {role}),
    reset: ({id}: Member) => call<Invited>('POST', `/users/${id}/reset`, {}),
    remove: ({id}: Member) => call('DELETE', `/users/${id}`),
    changePassword: (currentPassword: string, password: string) =>
      call('PUT', '/me/password', {currentPassword, password}),
  }
}
