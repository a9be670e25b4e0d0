import {page, section} from '../../builders/documents.ts'
import {picture} from '../picture.ts'

export const journal = page(
  '/journal',
  {
    title: 'Journal',
    kind: 'general',
    purpose: 'CollectionPage',
    summary: 'Notes on timber, clay and glaze, and on looking after what we make.',
    image: picture('workbench.webp'),
  },

  section('blogIndex', {
    eyebrow: 'Journal',
    heading: 'From the bench',
    highlight: 'and the kiln',
    intro: 'Written now and then, mostly while something dries.',
  }),

  section('newsletterForm', {
    tone: 'tinted',
    anchor: 'letter',
    heading: 'Hear when',
    highlight: 'the kiln opens',
    intro: 'One short letter after each firing, with what came out of it.',
    buttonLabel: 'Send me the letter',
  }),
)
