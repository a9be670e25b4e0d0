import type {Caller} from '../accounts/roles.ts'
import {LakeError} from '../lake-error.ts'
import {limits} from '../limits.ts'

/** A caller, and a way to ask whether their login and role are still the same. */
export interface Access {
  caller: Caller
  isCurrent(): boolean
}

export interface Connection {
  access: Access
  heartbeat(): void
  end(): void
}

/** Every open event stream and socket, so that none outlives its login or the store. */
export class Connections {
  readonly #open = new Set<Connection>()

  checkRoomFor(caller: Caller): void {
    const held = [...this.#open].filter(({access}) => access.caller.id === caller.id)
    if (held.length < limits.connectionsPerCaller) return
    throw new LakeError(429, 'rateLimitError', 'Too many streams are open. Close some tabs.', {
      retryAfter: 10,
    })
  }

  add(connection: Connection): () => void {
    this.#open.add(connection)
    return () => this.#open.delete(connection)
  }

  endStale(): void {
    for (const connection of this.#open) if (!connection.access.isCurrent()) connection.end()
  }

  heartbeat(): void {
    this.endStale()
    for (const connection of this.#open) connection.heartbeat()
  }

  endAll(): void {
    for (const connection of this.#open) connection.end()
  }
}
