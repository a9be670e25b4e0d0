import {defineArrayMember, defineType} from '@sanity/types'

// Weak, so that being listed never blocks taking a document down.
const chosen = (type: string) => [defineArrayMember({type: 'reference', weak: true, to: [{type}]})]

/** Stores a choice of testimonials. With none chosen, the site receives the newest. */
export const testimonialList = defineType({
  name: 'testimonialList',
  type: 'array',
  of: chosen('testimonial'),
})
