import type {SectionBase} from '../../../schemas/sections/registry.ts'
import type {Route} from '../view.ts'
import {BookingPage} from './booking.tsx'
import {EntryPage} from './entry.tsx'
import {MissingPost} from './missing-post.tsx'
import {NotFound} from './not-found.tsx'
import {Page} from './page.tsx'
import {Post} from './post.tsx'
import {SearchPage} from './search.tsx'
import {SubscriptionPage} from './subscription.tsx'

export function CurrentRoute({route}: {route: Route}) {
  switch (route.type) {
    case 'page':
      return <Page key={route._id} {...route} />
    case 'post':
      return <Post key={route._id} {...route} />
    case 'entry':
      return <EntryPage key={route._id} {...route} />
    case 'search':
      return <SearchPage {...route} />
    case 'missingPost':
      return <MissingPost {...route} />
    case 'notFound':
      return <NotFound {...route} />
    case 'booking':
      return <BookingPage {...route} />
    case 'subscription':
      return <SubscriptionPage {...route} />
  }
}

/** The header takes the tone of whatever stands under it. */
export function openingToneOf(route: Route): SectionBase['tone'] {
  if (route.type === 'page') return route.sections[0]?.tone ?? 'plain'
  return ['notFound', 'missingPost', 'search'].includes(route.type) ? 'plain' : 'tinted'
}
