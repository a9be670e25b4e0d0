import {Suspense} from 'react'
import {HelmetProvider} from 'react-helmet-async'
import {Footer} from './layout/footer.tsx'
import {HeadTags} from './layout/head-tags.tsx'
import {Header} from './layout/header.tsx'
import {CurrentRoute, openingToneOf} from './routes/current-route.tsx'
import {ViewContext} from './view-context.ts'
import type {View} from './view.ts'

/** The whole site for one view. The server renders it once; the browser keeps it up to date. */
export function App({view}: {view: View}) {
  return (
    <HelmetProvider>
      <ViewContext value={view}>
        <HeadTags />
        <Header tone={openingToneOf(view.route)} />
        <main id="main" tabIndex={-1}>
          {/* One boundary for every route, so that the old page stays while a chunk is fetched. */}
          <Suspense>
            <CurrentRoute route={view.route} />
          </Suspense>
        </main>
        <Footer />
      </ViewContext>
    </HelmetProvider>
  )
}
