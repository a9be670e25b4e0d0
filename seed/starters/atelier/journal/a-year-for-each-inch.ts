import {refer} from '../../builders/links.ts'
import {h2, p} from '../../builders/text.ts'
import {picture} from '../picture.ts'
import {authors, categories, entry} from './entry.ts'

export const aYearForEachInch = entry(
  'a-year-for-each-inch',
  {
    title: 'A year for each inch',
    excerpt:
      'The table that we deliver this month was sawn three winters ago. Most of the making is waiting.',
    mainImage: picture('timber.webp'),
    author: {_ref: authors.ellis._id},
    categories: refer(categories.wood),
    publishedAt: '2025-08-26T14:00:00Z',
  },
  p(
    'We buy whole logs in winter, from woodlots within an hour of the workshop. A sawyer comes for a day, and we stack the boards in the order in which they grew, with a stick between each and the next so that the air can pass.',
  ),
  h2('Outside, then in'),
  p(
    'The old rule is a year of drying for each inch of thickness. That is enough for a barn, but not for a heated house in a Quebec January. So the boards spend a last few months in the warm loft above the kiln, until the meter reads eight per cent.',
  ),
  h2('Why keep a log together'),
  p(
    'Boards from one tree agree in colour, and the grain of one carries on into the next. A top made from them looks like a single thing, and darkens evenly as it ages.',
  ),
  p('If you [commission a table](/commissions), you can come and choose the log. Wear boots.'),
)
