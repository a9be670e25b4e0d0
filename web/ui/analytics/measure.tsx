import {Suspense} from 'react'
import {lazyPart} from '../navigation/lazy-part.ts'
import {useHydrated} from '../primitives/use-hydrated.ts'
import {useView} from '../view-context.ts'

const Analytics = lazyPart(async () => (await import('./analytics.tsx')).Analytics)

/**
 * Analytics, on a site that has it. It is a component of its own because it renders again after
 * hydration: were that its parent, React would discard a page whose chunk is still on its way.
 */
export function Measure({path}: {path: string}) {
  const {analyticsId} = useView().site
  if (!useHydrated() || !analyticsId) return null
  return (
    <Suspense>
      <Analytics id={analyticsId} path={path} />
    </Suspense>
  )
}
