import {setTimeout as sleep} from 'node:timers/promises'
import type {SanityDocument} from '@sanity/client'
import {pathOf, routingFrom, routingQuery} from '../../../schemas/model/routing.ts'
import {isPublicId} from '../../../schemas/rules/ids.ts'
import {hookContextOf, type HookContext} from '../base/hooks.ts'
import type {SiteModel} from '../render/site-model.ts'

const IDS_AT_ONCE = 100
const LONGEST_STOP_MS = 5000

/** Tells each `onPublish` of the content that is written to the live site. No writer waits for it. */
export function startPublishHooks(options: HookContext & {model: SiteModel}) {
  const {client, model, log} = options
  const hooks = model.hooks.flatMap(({onPublish}) => onPublish ?? [])
  const types = [...model.documentTypes.keys()]
  const query = `{"documents": *[_id in $ids && _type in $types], "routing": ${routingQuery(model)}}`
  const running = new Set<Promise<unknown>>()
  const report = (id: string) => (error: unknown) =>
    log.error(`onPublish failed for ${id}: ${error instanceof Error ? error.stack : String(error)}`)

  async function tell(waiting: string[]) {
    while (waiting.length > 0) {
      const params = {ids: waiting.splice(0, IDS_AT_ONCE), types}
      const found = await client.fetch<{documents: SanityDocument[]; routing: unknown}>(
        query,
        params,
      )
      const routing = routingFrom(found.routing, model)
      for (const document of found.documents) {
        const published = {document, path: pathOf(document, routing)}
        await Promise.all(
          hooks.map((hook) =>
            Promise.try(hook, published, hookContextOf(options)).catch(report(document._id)),
          ),
        )
      }
    }
  }

  return {
    documentsChanged(ids: readonly string[]) {
      if (hooks.length === 0) return
      const telling = tell(ids.filter(isPublicId)).catch(report(ids.join(', ')))
      running.add(telling)
      void telling.then(() => running.delete(telling))
    },
    anythingChanged() {},
    stop: () =>
      Promise.race([Promise.all(running), sleep(LONGEST_STOP_MS, undefined, {ref: false})]),
  }
}
