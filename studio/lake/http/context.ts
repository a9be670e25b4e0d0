import type {Context} from 'hono'
import type {Caller} from '../accounts/roles.ts'
import type {Access} from '../events/connections.ts'

export interface Peer {
  address: string
}

export interface LakeEnv {
  /** `access` is given for calls from within the process, which carry no credentials. */
  Bindings: Peer & {access?: Access}
  /** Set once a request has been authenticated. */
  Variables: {access: Access; caller: Caller}
}

export type LakeContext = Context<LakeEnv>
