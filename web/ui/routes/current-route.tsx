import type {SectionBase} from '../../../schemas/sections/registry.ts'
import {lazyPart} from '../navigation/lazy-part.ts'
import type {Route} from '../view.ts'
import {NotFound} from './not-found.tsx'
import {MissingPost} from './notices.tsx'
import {Page} from './page.tsx'

const Post = lazyPart(async () => (await import('./post.tsx')).Post)
const CaseStudy = lazyPart(async () => (await import('./case-study.tsx')).CaseStudy)
const BookingPage = lazyPart(async () => (await import('./booking.tsx')).BookingPage)
const SubscriptionPage = lazyPart(async () => (await import('./subscription.tsx')).SubscriptionPage)

export function CurrentRoute({route}: {route: Route}) {
  switch (route.type) {
    case 'page':
      return <Page key={route._id} {...route} />
    case 'post':
      return <Post key={route._id} {...route} />
    case 'caseStudy':
      return <CaseStudy key={route._id} {...route} />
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
  return route.type === 'notFound' || route.type === 'missingPost' ? 'plain' : 'tinted'
}
