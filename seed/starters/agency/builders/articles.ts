import {caseStudies} from '../../../../schemas/collections/all.ts'
import type {caseStudy as definition} from '../../../../schemas/collections/case-study.ts'
import {collectionOf} from '../../../../schemas/collections/collection.ts'
import {post as postType} from '../../../../schemas/documents/post.ts'
import type {Stored} from '../../../../schemas/values/infer.ts'
import type {Shape} from '../../../../schemas/values/shape.ts'
import {document, type SeedDocument} from '../../builders/documents.ts'
import {idOfPath} from '../../builders/links.ts'
import {type Client} from './clients.ts'
import {picture} from './picture.ts'

type Body = NonNullable<Stored<typeof postType>['body']>
type PostFields = Omit<Stored<typeof postType>, 'slug' | 'body'>
type CaseStudyFields = Omit<Stored<typeof definition>, 'image' | 'body'>

export function post(slug: string, fields: PostFields, ...body: Body): SeedDocument {
  const stored = {slug: {current: slug}, sample: true, ...fields, body}
  return document(postType, idOfPath(`/blog/${slug}`), stored)
}

/** A client's case study. Its address and its picture are both named after the client. */
export function caseStudy(client: Client, fields: CaseStudyFields, ...body: Body): SeedDocument {
  const image = picture(`case-${client}.webp`)
  const stored = {slug: {current: client}, image, sample: true, ...fields, body}
  const type: Shape & {name: string} = collectionOf(caseStudies).type
  return document(type, idOfPath(`/portfolio/${client}`), stored)
}
