// A field of one of these types stores a choice or a filter. The site receives the documents.
import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {required} from '../fields/validation.ts'

// Weak, so that being listed never blocks taking a document down.
const chosen = (type: string) => [defineArrayMember({type: 'reference', weak: true, to: [{type}]})]

export const LONGEST_CHOSEN_LIST = 12

const limitField = defineField({
  name: 'limit',
  title: 'How many',
  type: 'number',
  description: 'Empty: three.',
  validation: (rule) =>
    rule
      .integer()
      .min(1)
      .max(LONGEST_CHOSEN_LIST)
      .error(`Choose from 1 to ${LONGEST_CHOSEN_LIST}.`),
})

/** With none chosen, the newest three. */
export const testimonialList = defineType({
  name: 'testimonialList',
  type: 'array',
  of: chosen('testimonial'),
})

/** With nobody chosen, everyone. */
export const teamList = defineType({name: 'teamList', type: 'array', of: chosen('teamMember')})

/** The code of one of the categories under Kinds and addresses. */
export const projectCategory = defineType({name: 'projectCategory', type: 'string'})

export const caseStudyList = defineType({
  name: 'caseStudyList',
  type: 'object',
  fields: [
    defineField({
      name: 'chosen',
      title: 'Chosen',
      type: 'array',
      of: chosen('caseStudy'),
      description: 'In this order.',
    }),
    defineField({
      name: 'category',
      title: 'Category',
      type: 'projectCategory',
      description: 'A new case study in this category joins by itself.',
    }),
    {
      ...limitField,
      title: 'Most from the category',
      description:
        'Empty: all of them, up to twelve. With nothing else chosen, they are of any category.',
    },
  ],
})

export const postList = defineType({
  name: 'postList',
  type: 'object',
  fields: [
    defineField({
      name: 'category',
      title: 'Category',
      type: 'reference',
      weak: true,
      to: [{type: 'category'}],
      description: 'Empty: any.',
    }),
    limitField,
  ],
})

/** The name of a collection. The model fills in the choices. */
export const collectionName = defineType({name: 'collectionName', type: 'string'})

export const ENTRIES_PER_PAGE = {usual: 9, most: 48}

export const entryList = defineType({
  name: 'entryList',
  type: 'object',
  fields: [
    defineField({
      name: 'collection',
      title: 'What to list',
      type: 'collectionName',
      description: 'A new one joins by itself.',
      validation: required('Choose what to list.'),
    }),
    defineField({
      name: 'perPage',
      title: 'How many on a page',
      type: 'number',
      description: 'Empty: nine. Visitors can page through the rest.',
      validation: (rule) =>
        rule
          .integer()
          .min(1)
          .max(ENTRIES_PER_PAGE.most)
          .error(`Choose from 1 to ${ENTRIES_PER_PAGE.most}.`),
    }),
    defineField({
      name: 'hideFilter',
      title: 'Hide the filter',
      type: 'boolean',
      description: 'Documents that have categories get a tab for each, unless this is on.',
    }),
  ],
})

/** Nothing is stored: the site receives every case study. */
export const portfolioList = defineType({name: 'portfolioList', type: 'string'})

/** Nothing is stored: the site receives the posts that the address asks for. */
export const postSearch = defineType({name: 'postSearch', type: 'string'})
