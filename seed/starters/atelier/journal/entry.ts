import {author} from '../../../../schemas/documents/author.ts'
import {category} from '../../../../schemas/documents/category.ts'
import {post} from '../../../../schemas/documents/post.ts'
import type {Stored} from '../../../../schemas/values/infer.ts'
import {document} from '../../builders/documents.ts'
import {p} from '../../builders/text.ts'

type Body = NonNullable<Stored<typeof post>['body']>

export const entry = (
  slug: string,
  fields: Omit<Stored<typeof post>, 'slug' | 'body'>,
  ...body: Body
) => document(post, `post-${slug}`, {slug: {current: slug}, sample: true, ...fields, body})

export const authors = {
  maud: document(author, 'author-maud', {
    name: 'Maud Lavergne',
    bio: [p('Maud throws the pots at {company}, and mixes the glazes.')],
    sample: true,
  }),
  ellis: document(author, 'author-ellis', {
    name: 'Ellis Thorne',
    bio: [p('Ellis makes the furniture at {company}, and buys more timber than he should.')],
    sample: true,
  }),
}

export const categories = {
  clay: document(category, 'category-clay', {
    title: 'Clay',
    description: 'From the wheel and the kiln.',
  }),
  wood: document(category, 'category-wood', {
    title: 'Wood',
    description: 'From the timber shed and the bench.',
  }),
}
