import {HelmetProvider} from 'react-helmet-async'
import {useNavigate} from 'react-router-dom'
import {PREVIEW_PREFIX} from '../../schemas/publishing/preview.ts'
import {ConsentBanner} from './analytics/consent-banner.tsx'
import {IslandNotice} from './islands/island-notice.tsx'
import {Footer} from './layout/footer.tsx'
import {HeadTags} from './layout/head-tags.tsx'
import {Header} from './layout/header.tsx'
import {PreviewRouter} from './navigation/preview-router.ts'
import {CurrentRoute, openingToneOf} from './routes/current-route.tsx'
import {SectionContext, type RenderSection} from './section-context.ts'
import {ViewContext} from './view-context.ts'
import type {View} from './view.ts'

/** The whole site for one view. The server renders it; only the Studio's preview hydrates it. */
export function App({view, renderSection}: {view: View; renderSection: RenderSection}) {
  const navigate = useNavigate()
  const {preview} = view.site
  return (
    <HelmetProvider>
      <ViewContext value={view}>
        <PreviewRouter
          value={preview === 'editable' ? {prefix: PREVIEW_PREFIX, navigate} : undefined}
        >
          <HeadTags />
          {preview === 'shared' && (
            <aside data-tone="sun" style={{padding: '0.5rem', textAlign: 'center'}}>
              This is a draft. Visitors do not see it yet.
            </aside>
          )}
          {/* First, so that a keyboard reaches the question about analytics early. */}
          <ConsentBanner />
          <Header tone={openingToneOf(view.route)} />
          <main id="main" tabIndex={-1}>
            <SectionContext value={renderSection}>
              <CurrentRoute route={view.route} />
            </SectionContext>
          </main>
          <Footer />
          <IslandNotice />
        </PreviewRouter>
      </ViewContext>
    </HelmetProvider>
  )
}
