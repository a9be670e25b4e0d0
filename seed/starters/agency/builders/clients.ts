import type {Reference} from '../../../../schemas/values/stored.ts'
import {idOfPath} from '../../builders/links.ts'

/** The sample clients. Each has one case study and one testimonial. */
export type Client =
  | 'harbor-lane'
  | 'loom-and-larch'
  | 'saltmarsh-inn'
  | 'tern-health'
  | 'trailhead-tours'
  | 'brightwater-plumbing'
  | 'northgate-dental'
  | 'oakhaven-mutual'
  | 'keystone-lettings'
  | 'quillon-academy'
  | 'ridgeline-freight'
  | 'marlow-and-finch'
  | 'juniper-goods'
  | 'copper-kettle'
  | 'meridian-tutors'

export const quotesFrom = (...clients: Client[]): Reference[] =>
  clients.map((client) => ({_ref: `testimonial-${client}`}))

export const workFor = (...clients: Client[]): Reference[] =>
  clients.map((client) => ({_ref: idOfPath(`/portfolio/${client}`)}))
