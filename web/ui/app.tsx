import {useEffect} from 'react'
import {HelmetProvider} from 'react-helmet-async'
import {useNavigate} from 'react-router-dom'
import {PREVIEW_PREFIX} from '../../schemas/publishing/preview.ts'
import {ConsentBanner} from './analytics/consent-banner.tsx'
import {IslandNotice} from './islands/island-notice.tsx'
import {ReadingContext} from './language/reading.ts'
import {AnnouncementBar} from './layout/announcement-bar.tsx'
import {frameFactsOf} from './layout/frame-facts.ts'
import {HeadTags} from './layout/head-tags.tsx'
import {PreviewRouter} from './navigation/preview-router.ts'
import {PartsContext, type Parts} from './parts.ts'
import {CurrentRoute, openingToneOf} from './routes/current-route.tsx'
import {themeStylesOf} from './theme/theme-styles.ts'
import {ViewContext} from './view-context.ts'
import type {View} from './view.ts'

/** The whole site for one view. The server renders it; only the Studio's preview hydrates it. */
export function App({view, parts}: {view: View; parts: Parts}) {
  const navigate = useNavigate()
  const {preview, announcement, reading, direction} = view.site
  const facts = frameFactsOf(view)
  // The Studio's preview changes language with no page load.
  useEffect(() => {
    Object.assign(document.documentElement, {lang: reading.language, dir: direction})
  }, [reading.language, direction])
  return (
    <HelmetProvider>
      <ViewContext value={view}>
        <ReadingContext value={reading}>
          <PartsContext value={parts}>
            <PreviewRouter
              value={preview === 'editable' ? {prefix: PREVIEW_PREFIX, navigate} : undefined}
            >
              <HeadTags />
              {/* The head has the theme that the page arrived with, and this one follows the draft. */}
              {preview === 'editable' && (
                <style>{themeStylesOf(view.site.theme, parts.fontFaces)}</style>
              )}
              {preview === 'shared' && (
                <aside data-tone="accent" style={{padding: '0.5rem', textAlign: 'center'}}>
                  {reading.words.frame?.draft}
                </aside>
              )}
              {/* First, so that a keyboard reaches the question about analytics early. */}
              <ConsentBanner />
              {announcement && <AnnouncementBar {...announcement} />}
              <parts.Header site={facts} tone={openingToneOf(view.route)} />
              <main id="main" tabIndex={-1}>
                <CurrentRoute route={view.route} />
              </main>
              <parts.Footer site={facts} />
              <IslandNotice />
            </PreviewRouter>
          </PartsContext>
        </ReadingContext>
      </ViewContext>
    </HelmetProvider>
  )
}
