// The people are made up, and marked as samples.
import {author} from '../../../../schemas/documents/author.ts'
import {document} from '../../builders/documents.ts'
import {picture} from '../builders/picture.ts'
import {p} from '../../builders/text.ts'

const writer = (id: 'samir' | 'noor' | 'tomas' | 'felix' | 'mei', name: string, bio: string) =>
  document(author, `author-${id}`, {
    name,
    image: picture(`portrait-${id}.webp`),
    bio: [p(bio)],
    sample: true,
  })

export const authors = {
  samir: writer(
    'samir',
    'Samir Haddad',
    'Samir is Head of AI at {company}. He designs our agents, and reads their transcripts every morning to see where they fell short.',
  ),
  noor: writer(
    'noor',
    'Noor Rahman',
    'Noor is Head of Search at {company}. She judges a campaign by its orders and bookings, and has deleted more pages than she has published.',
  ),
  tomas: writer(
    'tomas',
    'Tomás Reyes',
    'Tomás co-founded {company} in 2020 and is its CTO. He reviews the plan for every project, and tests each one on a five-year-old phone.',
  ),
  felix: writer(
    'felix',
    'Felix Brandt',
    'Felix is Support Lead at {company}. His team watches over client systems after launch, and rehearses the bad days before they come.',
  ),
  mei: writer(
    'mei',
    'Mei Lindqvist',
    'Mei is Design Director at {company}. She starts every website and app by watching customers use the old one.',
  ),
}
