// The people and quotes are made up, and marked as samples.
import {testimonial} from '../../../schemas/documents/testimonial.ts'
import type {Stored} from '../../../schemas/values/infer.ts'
import {document} from '../builders/documents.ts'

const said = (id: string, fields: Stored<typeof testimonial>) =>
  document(testimonial, `testimonial-${id}`, {sample: true, ...fields})

export const testimonials = {
  table: said('table', {
    quote:
      'They asked how many we are on a Tuesday, and how many at Christmas. Six years on, the table is right for both.',
    name: 'Hélène Marcoux',
    role: 'An oak table, in Montreal',
  }),
  inn: said('inn', {
    quote:
      'Our plates go through the dishwasher twice a night. Guests still turn them over to see who made them.',
    name: 'Daniel Achterberg',
    role: 'Tableware for an inn, in Vermont',
  }),
}
