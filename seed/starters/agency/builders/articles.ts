import {caseStudy as caseStudyType} from '../../../../schemas/documents/case-study.ts'
import {post as postType} from '../../../../schemas/documents/post.ts'
import type {Stored} from '../../../../schemas/values/infer.ts'
import {document, type SeedDocument} from './documents.ts'
import {idOfPath, type Client} from './links.ts'
import {picture} from './picture.ts'

type Body = NonNullable<Stored<typeof postType>['body']>
type PostFields = Omit<Stored<typeof postType>, 'slug' | 'body'>
type CaseStudyFields = Omit<Stored<typeof caseStudyType>, 'slug' | 'image' | 'body'>

export function post(slug: string, fields: PostFields, ...body: Body): SeedDocument {
  const stored = {slug: {current: slug}, sample: true, ...fields, body}
  return document(postType, idOfPath(`/blog/${slug}`), stored)
}

/** A client's case study. Its address and its picture are both named after the client. */
export function caseStudy(client: Client, fields: CaseStudyFields, ...body: Body): SeedDocument {
  const image = picture(`case-${client}.webp`)
  const stored = {slug: {current: client}, image, sample: true, ...fields, body}
  return document(caseStudyType, idOfPath(`/portfolio/${client}`), stored)
}
