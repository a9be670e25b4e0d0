// The people are made up, and marked as samples.
import {teamMember} from '../../../schemas/collections/team-member.ts'
import type {Stored} from '../../../schemas/values/infer.ts'
import {document} from '../builders/documents.ts'
import {picture} from './builders/picture.ts'

const member = (id: string, fields: Stored<typeof teamMember>) =>
  document(teamMember, `team-${id}`, {sample: true, ...fields})

export const team = [
  member('imani', {
    order: 1,
    name: 'Imani Okafor',
    role: 'Co-founder, CEO',
    bio: 'Signs every fixed price herself. Known for talking clients out of features.',
    image: picture('portrait-imani.webp'),
  }),
  member('tomas', {
    order: 2,
    name: 'Tomás Reyes',
    role: 'Co-founder, CTO',
    bio: 'Has spent fifteen years building systems that stay up on the busiest day.',
    image: picture('portrait-tomas.webp'),
  }),
  member('mei', {
    order: 3,
    name: 'Mei Lindqvist',
    role: 'Design Director',
    bio: 'Tests each prototype on five strangers before you see it.',
    image: picture('portrait-mei.webp'),
  }),
  member('samir', {
    order: 4,
    name: 'Samir Haddad',
    role: 'Head of AI',
    bio: 'Teaches agents when to answer and when to fetch a person.',
    image: picture('portrait-samir.webp'),
  }),
  member('noor', {
    order: 5,
    name: 'Noor Rahman',
    role: 'Head of Search',
    bio: 'Reads server logs for fun and finds the traffic hiding in them.',
    image: picture('portrait-noor.webp'),
  }),
  member('felix', {
    order: 6,
    name: 'Felix Brandt',
    role: 'Support Lead',
    bio: 'The name on your support plan, and the voice on the phone.',
    image: picture('portrait-felix.webp'),
  }),
]
