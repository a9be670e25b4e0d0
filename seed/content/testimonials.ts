// The people, companies and quotes are made up, and marked as samples.
import {testimonial} from '../../schemas/documents/testimonial.ts'
import type {Stored} from '../../schemas/values/infer.ts'
import {document} from '../builders/documents.ts'
import {picture} from '../builders/picture.ts'

const said = (id: string, fields: Stored<typeof testimonial>) =>
  document(testimonial, `testimonial-${id}`, {rating: 5, sample: true, ...fields})

export const quotes = {
  maya: said('maya-castellan', {
    quote:
      'Our agent booked 41 viewings in its first month, most of them after we had gone home. It paid for the whole project by spring.',
    name: 'Maya Castellan',
    role: 'Managing Broker',
    company: 'Harbor Lane',
    image: picture('portrait-maya.webp'),
  }),
  owen: said('owen-pryce', {
    quote:
      'They told us which half of our brief not to build. The other half lifted our revenue by 80%.',
    name: 'Owen Pryce',
    role: 'Founder',
    company: 'Loom & Larch',
    image: picture('portrait-owen.webp'),
  }),
  ada: said('ada-osei', {
    quote:
      'Patients book in three taps now. The front desk finally has time for the people in front of it.',
    name: 'Dr. Ada Osei',
    role: 'Clinical Director',
    company: 'Tern Health',
    image: picture('portrait-ada.webp'),
  }),
}
