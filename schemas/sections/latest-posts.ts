import {defineField, defineType} from '@sanity/types'
import {headingFields} from '../fields/heading.ts'
import {defineSection} from './define-section.ts'

export const latestPosts = defineSection(
  defineType({
    name: 'latestPosts',
    title: 'Latest posts',
    type: 'object',
    description: 'The newest articles from the blog.',
    fields: [
      ...headingFields,
      defineField({
        name: 'posts',
        title: 'Posts',
        type: 'postList',
        description: 'A new post joins by itself.',
      }),
    ],
  }),
  {
    icon: 'newspaper',
    group: 'Lists',
    shows: ['posts'],
    example: {heading: 'From', highlight: 'the blog', posts: {limit: 3}},
  },
)
