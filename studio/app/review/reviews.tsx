import {createContext, use, useEffect, useMemo, type ReactNode} from 'react'
import {BehaviorSubject, distinctUntilChanged, filter, scan} from 'rxjs'
import {readReview, REVIEWS, type Review} from '../../../schemas/publishing/review.ts'
import {useLiveQuery} from '../data/use-live-query.ts'

/** Tells the Content list whether this site uses reviews, so that one which does not has no queue. */
export function createReviewFeed() {
  const count = new BehaviorSubject<number | undefined>(undefined)
  return {
    tell: (reviews: number) => count.next(reviews),
    isInUse: count.pipe(
      filter((reviews) => reviews !== undefined),
      // The queue stays once it is there, since someone may be looking at it.
      scan((was, reviews) => was || reviews > 0, false),
      distinctUntilChanged(),
    ),
  }
}

export type ReviewFeed = ReturnType<typeof createReviewFeed>

const ReviewsContext = createContext<Review[] | undefined>(undefined)

/** Undefined until they are known. */
export const useReviews = () => use(ReviewsContext)

export const useReview = (id: string) => useReviews()?.find(({document}) => document === id)

export function Reviews({feed, children}: {feed: ReviewFeed; children: ReactNode}) {
  const stored = useLiveQuery<unknown[]>(`*[${REVIEWS}]`, REVIEWS)
  const encoded = stored && JSON.stringify(stored)
  const reviews = useMemo(() => {
    const all: unknown[] | undefined = encoded && JSON.parse(encoded)
    return all?.flatMap((each) => readReview(each) ?? [])
  }, [encoded])
  useEffect(() => reviews && feed.tell(reviews.length), [feed, reviews])
  return <ReviewsContext value={reviews}>{children}</ReviewsContext>
}
