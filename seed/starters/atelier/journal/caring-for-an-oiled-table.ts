import {refer} from '../../builders/links.ts'
import {h2, note, numbered, p} from '../../builders/text.ts'
import {picture} from '../picture.ts'
import {authors, categories, entry} from './entry.ts'

export const caringForAnOiledTable = entry(
  'caring-for-an-oiled-table',
  {
    title: 'Caring for an oiled table',
    excerpt: 'A damp cloth every day, and half an hour once a year. The rest is leaving it alone.',
    mainImage: picture('table.webp'),
    author: {_ref: authors.ellis._id},
    categories: refer(categories.wood),
    publishedAt: '2025-06-10T14:00:00Z',
  },
  p(
    'We finish with linseed oil and wax because you can mend that finish yourself. From day to day, wipe along the grain with a damp cloth and dry it. Keep wet iron off oak: a skillet left overnight leaves a black ring.',
  ),
  h2('Once a year'),
  ...numbered(
    'Wash the top with mild soap, and let it dry overnight.',
    'Rub any marks with a fine abrasive pad, along the grain.',
    'Spread a spoonful of oil as thinly as you can, and wait twenty minutes.',
    'Wipe off all that will come off, and eat elsewhere for a day.',
  ),
  note(
    'Mind the rag',
    'A crumpled oily rag can heat up and catch fire by itself. Dry it flat, out of doors, before you throw it away.',
  ),
  p(
    'For a dent or a burn, send a picture to [{email}](mailto:{email}). Most of them come out. Some you may decide to keep.',
  ),
)
