// The people, companies and quotes are made up, and marked as samples.
import {testimonial} from '../../../schemas/documents/testimonial.ts'
import type {Stored} from '../../../schemas/values/infer.ts'
import {document} from '../builders/documents.ts'
import type {Client} from './builders/clients.ts'
import {picture} from './builders/picture.ts'

const said = (client: Client, fields: Stored<typeof testimonial>) =>
  document(testimonial, `testimonial-${client}`, {rating: 5, sample: true, ...fields})

export const testimonials = [
  said('harbor-lane', {
    quote:
      'Our agent booked 41 viewings in its first month, most of them after we had gone home. It paid for the whole project by spring.',
    name: 'Maya Castellan',
    role: 'Managing Broker',
    company: 'Harbor Lane',
    image: picture('portrait-maya.webp'),
  }),
  said('loom-and-larch', {
    quote:
      'They told us which half of our brief not to build. The other half lifted our revenue by 58%.',
    name: 'Owen Pryce',
    role: 'Founder',
    company: 'Loom & Larch',
    image: picture('portrait-owen.webp'),
  }),
  said('saltmarsh-inn', {
    quote:
      'I used to pay commission on guests who had been coming for ten summers. Now they book with us, and I have had the porch painted.',
    name: 'Claire Dunmore',
    role: 'Innkeeper',
    company: 'Saltmarsh Inn',
    image: picture('portrait-woman-1.webp'),
  }),
  said('tern-health', {
    quote:
      'Patients book in three taps now. The front desk finally has time for the people in front of it.',
    name: 'Dr. Ada Osei',
    role: 'Clinical Director',
    company: 'Tern Health',
    image: picture('portrait-ada.webp'),
  }),
  said('trailhead-tours', {
    quote:
      'Six miles up, no signal, rain coming in sideways, and every ticket still scanned. That’s when I quit carrying the clipboard.',
    name: 'Jonas Whitlock',
    role: 'Owner',
    company: 'Trailhead Tours',
    image: picture('portrait-man-3.webp'),
  }),
  said('brightwater-plumbing', {
    quote:
      'My guys hate apps. They use this one. Job’s signed, invoice goes out from the driveway, and we get paid 19 days sooner.',
    name: 'Ray Delgado',
    role: 'Operations Manager',
    company: 'Brightwater Plumbing',
    image: picture('portrait-man-4.webp'),
  }),
  said('northgate-dental', {
    quote:
      'Monday used to start with forty voicemails. Now I come in, hang up my coat, and the week is already booked.',
    name: 'Priya Nandakumar',
    role: 'Practice Manager',
    company: 'Northgate Dental',
    image: picture('portrait-woman-2.webp'),
  }),
  said('oakhaven-mutual', {
    quote:
      'I was the skeptic, so I audited the first 500 decisions myself. Each had its reasons on file. The agent now settles 82% of our claims.',
    name: 'Graham Teller',
    role: 'Head of Claims',
    company: 'Oakhaven Mutual',
    image: picture('portrait-man-1.webp'),
  }),
  said('keystone-lettings', {
    quote:
      'Tenants message at midnight and get an answer at midnight. Leads went up 22% in 30 days, and I only call the ones who qualify!',
    name: 'Dana Whitfield',
    role: 'Lettings Director',
    company: 'Keystone Lettings',
    image: picture('portrait-woman-5.webp'),
  }),
  said('quillon-academy', {
    quote:
      'They sat in our classrooms before they drew a single screen. Each of my teachers has five hours a week back for the children.',
    name: 'Helen Marsh',
    role: 'Head of School',
    company: 'Quillon Academy',
    image: picture('portrait-woman-3.webp'),
  }),
  said('ridgeline-freight', {
    quote:
      'One screen replaced three spreadsheets and a whiteboard. Dispatch is 40% more efficient. On-time is 97%. No complaints.',
    name: 'Victor Amadi',
    role: 'VP of Operations',
    company: 'Ridgeline Freight',
    image: picture('portrait-man-6.webp'),
  }),
  said('marlow-and-finch', {
    quote:
      'I read contracts for a living, and they did precisely what theirs said. Intake, which took nine days, now takes two.',
    name: 'Ruth Marlow',
    role: 'Managing Partner',
    company: 'Marlow & Finch',
    image: picture('portrait-woman-4.webp'),
  }),
  said('juniper-goods', {
    quote:
      'Two agencies sent us slide decks. This one sent fixes. Six months later, organic traffic was up 150% and revenue was up 80%.',
    name: 'Theo Lindgren',
    role: 'Head of Ecommerce',
    company: 'Juniper Goods',
    image: picture('portrait-man-2.webp'),
  }),
  said('copper-kettle', {
    quote:
      'People walk in holding up their phones and ask, is this you? We have had to double the morning bake.',
    name: 'Sofia Brandão',
    role: 'Co-owner',
    company: 'Copper Kettle',
    image: picture('portrait-woman-6.webp'),
  }),
  said('meridian-tutors', {
    quote:
      'Why not just answer what parents search for at 10 PM? It sounded too simple. Trial lessons from search have tripled.',
    name: 'Arjun Mehta',
    role: 'Founder',
    company: 'Meridian Tutors',
    image: picture('portrait-man-5.webp'),
  }),
]
