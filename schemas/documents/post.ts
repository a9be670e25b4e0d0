import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {formerPathsField, slugField} from '../fields/address.ts'
import {imageField, sampleField, seoField} from '../fields/common.ts'
import {required} from '../fields/validation.ts'

/** With `author` and `category`, Sanity's stock blog schema: an existing blog imports unchanged. */
export const post = defineType({
  name: 'post',
  title: 'Post',
  type: 'document',
  fields: [
    defineField({
      name: 'title',
      title: 'Title',
      type: 'string',
      description: 'The headline of the article.',
      validation: required('Give the post a title.'),
    }),
    slugField('title'),
    defineField({
      name: 'excerpt',
      title: 'Excerpt',
      type: 'text',
      rows: 3,
      description: 'Shown on cards and in search results.',
    }),
    imageField('mainImage', 'Main picture', 'Shown on the card and above the article.'),
    defineField({name: 'body', title: 'Body', type: 'blockContent', description: 'The article.'}),
    defineField({
      name: 'author',
      title: 'Author',
      type: 'reference',
      to: [{type: 'author' as const}],
      description: 'Named under the title and on a card after the article.',
    }),
    defineField({
      name: 'categories',
      title: 'Categories',
      type: 'array',
      of: [defineArrayMember({type: 'reference', to: [{type: 'category' as const}]})],
      description: "Used by the blog's filter and to find related articles.",
    }),
    defineField({
      name: 'publishedAt',
      title: 'Publication date',
      type: 'datetime',
      description:
        'Empty: when it is published. With a date in the future, it is hidden until then.',
    }),
    seoField,
    formerPathsField,
    sampleField,
  ],
  preview: {select: {title: 'title', subtitle: 'author.name', media: 'mainImage'}},
})
