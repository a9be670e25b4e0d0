import {Suspense, type ReactNode} from 'react'
import {HelmetProvider} from 'react-helmet-async'
import {Footer} from './layout/footer.tsx'
import {HeadTags} from './layout/head-tags.tsx'
import {Header} from './layout/header.tsx'
import type {Pending} from './navigation/pending.ts'
import {CurrentRoute, openingToneOf} from './routes/current-route.tsx'
import {PendingRoute} from './routes/notices.tsx'
import {SectionContext, type RenderSection} from './section-context.ts'
import {ViewContext} from './view-context.ts'
import type {View} from './view.ts'

interface AppProps {
  view: View
  renderSection: RenderSection
  /** A page that is awaited, whose skeleton takes the place of the view's route. */
  instead?: Pending
  children?: ReactNode
}

/** The whole site for one view. The server renders it once; the browser keeps it up to date. */
export function App({view, renderSection, instead, children}: AppProps) {
  return (
    <HelmetProvider>
      <ViewContext value={view}>
        <HeadTags />
        {view.site.preview === 'shared' && (
          <aside data-tone="sun" style={{padding: '0.5rem', textAlign: 'center'}}>
            This is a draft. Visitors do not see it yet.
          </aside>
        )}
        {/* First, so that a keyboard reaches the question about analytics early. */}
        {children}
        <Header tone={instead ? 'plain' : openingToneOf(view.route)} />
        <main id="main" tabIndex={-1}>
          {/* One boundary for every route, so that the old page stays while a chunk is fetched. */}
          <Suspense>
            <SectionContext value={renderSection}>
              {instead ? <PendingRoute {...instead} /> : <CurrentRoute route={view.route} />}
            </SectionContext>
          </Suspense>
        </main>
        <Footer />
      </ViewContext>
    </HelmetProvider>
  )
}
