import {Hono} from 'hono'
import {z} from 'zod'
import {eventStream, type EventSink} from '../events/event-stream.ts'
import {prepareListener} from '../events/listen.ts'
import {subscribeToLive} from '../events/live.ts'
import type {Services} from '../services.ts'
import type {LakeContext, LakeEnv} from './context.ts'
import {knownDataset} from './guards.ts'
import {flag, paramsIn, readSearch} from './read-request.ts'

const listenOptions = z.object({
  query: z.string({error: 'Give a GROQ query'}),
  includeResult: flag(false),
  includePreviousRevision: flag(false),
  includeMutations: flag(true),
  includeAllVersions: flag(false),
  effectFormat: z.literal('mendoza').optional(),
})

export function streamRoutes(services: Services) {
  const {connections, dataset, writer} = services
  const ours = knownDataset(dataset)

  function stream(c: LakeContext, subscribe: (sink: EventSink) => () => void): Response {
    // Hono answers HEAD by dropping the body, which would leave the stream open for ever.
    if (c.req.method === 'HEAD') return c.body(null)
    return eventStream({request: c.req.raw, access: c.var.access, connections}, subscribe)
  }

  return new Hono<LakeEnv>()
    .get('/data/listen/:dataset', ours, (c) => {
      const {effectFormat, ...given} = readSearch(c, listenOptions)
      const options = {
        ...given,
        params: paramsIn(c.req.query()),
        includeEffects: effectFormat !== undefined,
      }
      return stream(c, prepareListener(services, c.var.caller, options))
    })
    .get('/data/live/events/:dataset', ours, (c) => {
      const {includeDrafts} = readSearch(c, z.object({includeDrafts: flag(false)}))
      const isResuming = c.req.header('last-event-id') !== undefined
      return stream(c, (sink) =>
        subscribeToLive(writer, sink, {role: c.var.caller.role, includeDrafts, isResuming}),
      )
    })
}
