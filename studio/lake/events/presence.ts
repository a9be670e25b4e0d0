import type {WebSocket} from 'ws'
import {z} from 'zod'
import {canRead, type Caller} from '../accounts/roles.ts'
import {randomId} from '../documents/ids.ts'
import {onJson, sendJson} from './socket.ts'

const rpcCall = z.object({
  id: z.union([z.string(), z.number()]).optional(),
  method: z.string(),
  params: z.unknown().optional(),
})
const announcement = z.object({
  data: z.object({
    sessionId: z.string(),
    locations: z.array(z.looseObject({documentId: z.string()})),
  }),
})
const ofSession = z.object({session: z.string()})

interface Member {
  socket: WebSocket
  caller: Caller
  subscriptions: Set<string>
  session?: string
}

/** Relays who is in which document, in the JSON-RPC dialect that the Studio speaks. */
export class Presence {
  readonly #members = new Set<Member>()

  join(socket: WebSocket, caller: Caller): void {
    const member: Member = {socket, caller, subscriptions: new Set()}
    this.#members.add(member)
    onJson(socket, rpcCall, ({id, method, params}) => {
      sendJson(socket, {jsonrpc: '2.0', id, ...this.#answer(member, method, params)})
    })
    socket.on('close', () => {
      this.#members.delete(member)
      if (member.session) this.#disconnect(member, member.session)
    })
  }

  #answer(member: Member, method: string, params: unknown) {
    const i = member.caller.id
    switch (method) {
      case 'presence_subscribe': {
        if (member.subscriptions.size >= 10)
          return {error: {code: -32600, message: 'Too many subscriptions'}}
        const subscription = randomId()
        member.subscriptions.add(subscription)
        return {result: subscription}
      }
      case 'presence_unsubscribe':
        member.subscriptions.delete(
          z.object({subscriptionId: z.string()}).parse(params).subscriptionId,
        )
        break
      case 'presence_announce': {
        const {sessionId, locations} = announcement.parse(params).data
        member.session = sessionId
        this.#broadcast(({role}) => ({
          type: 'state',
          i,
          m: {sessionId, locations: locations.filter(({documentId}) => canRead(role, documentId))},
        }))
        break
      }
      case 'presence_rollcall': {
        const {session} = ofSession.parse(params)
        this.#broadcast(() => ({type: 'rollCall', i, session}))
        break
      }
      case 'presence_disconnect':
        this.#disconnect(member, ofSession.parse(params).session)
        break
      default:
        return {error: {code: -32601, message: 'Method not found'}}
    }
    return {result: true}
  }

  #disconnect({caller}: Member, session: string): void {
    this.#broadcast(() => ({type: 'disconnect', i: caller.id, m: {session}}))
  }

  #broadcast(eventFor: (receiver: Caller) => object): void {
    for (const {socket, caller, subscriptions} of this.#members) {
      for (const subscription of subscriptions) {
        const params = {subscription, result: eventFor(caller)}
        sendJson(socket, {jsonrpc: '2.0', method: 'presence_subscription', params})
      }
    }
  }
}
