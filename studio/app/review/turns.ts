// What each side writes into a request.
import type {CurrentUser, SanityDocument} from 'sanity'
import type {Mutation} from '../../../schemas/inbox/mutations.ts'
import {
  REVIEW_TYPE,
  reviewIdOf,
  type Remark,
  type Review,
} from '../../../schemas/publishing/review.ts'
import {publishedIdOf} from '../../../schemas/rules/ids.ts'
import {randomKey} from '../data/random-key.ts'

export const remarkBy = (user: CurrentUser | null, note: string): Remark => ({
  id: user?.id ?? '',
  name: user?.name ?? 'Staff',
  at: new Date().toISOString(),
  note: note.trim(),
})

export function asking(draft: SanityDocument, title: string, asked: Remark): Mutation[] {
  const _id = reviewIdOf(publishedIdOf(draft._id))
  const request: Omit<Review, '_id' | '_rev' | 'document'> = {
    documentType: draft._type,
    title,
    state: 'waiting',
    turn: randomKey(),
    revision: draft._rev,
    asked,
  }
  return [{createOrReplace: {_id, _type: REVIEW_TYPE, ...request}}]
}

export const answered = (state: Exclude<Review['state'], 'waiting'>, answer: Remark) => ({
  state,
  turn: randomKey(),
  answer,
})
