import {Hono} from 'hono'
import {NO_STORE} from '../base/headers.ts'
import {hookContextOf, type HookContext} from '../base/hooks.ts'
import type {SiteModel} from '../render/site-model.ts'

/** The routes that a project adds. */
export function ownRoutes(options: HookContext & {model: SiteModel}) {
  const app = new Hono()
  const routes = options.model.hooks.flatMap((each) => each.routes ?? [])
  for (const {method = 'GET', path, handle} of routes) {
    app.on(method, path, async (context) => {
      try {
        const params: Record<string, string> = context.req.param()
        const response = await handle(context.req.raw, {...hookContextOf(options), params})
        if (response instanceof Response) return response
        throw new Error('It gave no Response.')
      } catch (error) {
        const reason = error instanceof Error ? error.stack : String(error)
        options.log.error(`The route ${method} ${path} failed: ${reason}`)
        return context.text('Something went wrong.', 500, NO_STORE)
      }
    })
  }
  return app
}
