import {stringAt, valueAt} from '../rules/records.ts'

/** A request is itself a draft, since that is all a contributor may write, here and on hosted Sanity. */
export const REVIEW_PREFIX = 'drafts.review.'

export const REVIEW_TYPE = 'pagewright.review'

export const REVIEWS = `_type == "${REVIEW_TYPE}" && _id in path("${REVIEW_PREFIX}**")`

export const reviewIdOf = (documentId: string) => REVIEW_PREFIX + documentId

export const MOST_NOTE_LENGTH = 2000

const STATES = ['waiting', 'returned', 'published', 'scheduled'] as const

/** One side's word. */
export interface Remark {
  id: string
  name: string
  /** Only on hosted Sanity, whose people the server cannot look up. */
  email?: string
  at: string
  note: string
}

/** The latest request to review one document's draft. It is a message, and gives nobody any right. */
export interface Review {
  _id: string
  _rev: string
  document: string
  documentType: string
  title: string
  state: (typeof STATES)[number]
  /** New with each request and each answer, so that each is mailed once. */
  turn: string
  /** The draft's, when the review was asked for. */
  revision: string
  asked: Remark
  answer?: Remark
}

function readRemark(stored: unknown): Remark {
  const text = (field: string) => (stringAt(stored, field) ?? '').slice(0, MOST_NOTE_LENGTH)
  return {
    id: text('id'),
    name: text('name'),
    email: text('email'),
    at: text('at'),
    note: text('note'),
  }
}

/** Any contributor can store anything under such an id, so nothing about it is taken on trust. */
export function readReview(stored: unknown): Review | undefined {
  const text = (field: string) => stringAt(stored, field) ?? ''
  const [_id, turn, documentType] = [text('_id'), text('turn'), text('documentType')]
  const document = _id.slice(REVIEW_PREFIX.length)
  const state = STATES.find((each) => each === valueAt(stored, 'state'))
  const isWellFormed =
    /^[\w-]{1,95}$/.test(document) && /^[\da-f]{12}$/.test(turn) && /^[\w.-]+$/.test(documentType)
  if (!state || !isWellFormed) return undefined
  const answer = valueAt(stored, 'answer')
  return {
    _id,
    _rev: text('_rev'),
    document,
    documentType,
    title: text('title').slice(0, 200),
    state,
    turn,
    revision: text('revision'),
    asked: readRemark(valueAt(stored, 'asked')),
    answer: answer ? readRemark(answer) : undefined,
  }
}

/** It is still someone's turn. */
export const isOpen = ({state}: Review) => state === 'waiting' || state === 'returned'

export const lastWordOf = ({state, asked, answer}: Review) =>
  state === 'waiting' ? asked : (answer ?? asked)

export const REVIEW_INSPECTOR = 'review'

/** Opens the document in the Studio, with the request beside it if that waits. */
export const reviewPath = ({document, documentType, state}: Review) =>
  `/studio/intent/edit/id=${document};type=${documentType}${state === 'waiting' ? `;inspect=${REVIEW_INSPECTOR}` : ''}/`
