import {HelmetProvider} from 'react-helmet-async'
import {Footer} from './layout/footer.tsx'
import {HeadTags} from './layout/head-tags.tsx'
import {Header} from './layout/header.tsx'
import {NotFound} from './routes/not-found.tsx'
import {Page} from './routes/page.tsx'
import {ViewContext} from './view-context.ts'
import type {Route, View} from './view.ts'

const openingTone = (route: Route) => (route.type === 'page' && route.sections[0]?.tone) || 'plain'

/** The whole site for one view. The server renders it once; the browser keeps it up to date. */
export function App({view}: {view: View}) {
  const {route} = view
  return (
    <HelmetProvider>
      <ViewContext value={view}>
        <HeadTags />
        <Header tone={openingTone(route)} />
        <main id="main" tabIndex={-1}>
          {route.type === 'page' ? <Page key={route._id} {...route} /> : <NotFound {...route} />}
        </main>
        <Footer />
      </ViewContext>
    </HelmetProvider>
  )
}
