import type {View, ViewReply} from '../ui/view.ts'

export type ViewLoader = ReturnType<typeof createViewLoader>

/** Loads views for navigation. Its cache's code is fetched at the first sign of a wish to navigate. */
export function createViewLoader(build: string, address: string, view: View) {
  const first = {address, reply: {build, view}, at: Date.now()}
  let cache: Promise<((address: string) => Promise<ViewReply>) | undefined> | undefined

  /** Undefined when only a page load can help: the code is out of date, or could not be fetched. */
  async function load(wanted: string) {
    cache ??= import('./view-cache.ts').then(
      ({createViewCache}) => createViewCache(first),
      () => undefined,
    )
    const reply = await (await cache)?.(wanted)
    return reply?.build === build ? reply : undefined
  }

  // A failed prefetch needs no report: the click that follows tries again.
  return {load, prefetch: (wanted: string) => void load(wanted).catch(() => {})}
}
