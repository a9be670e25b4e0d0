import {refer} from '../../builders/links.ts'
import {h2, p} from '../../builders/text.ts'
import {captioned, picture} from '../picture.ts'
import {authors, categories, entry} from './entry.ts'

export const aGlazeFromTheStove = entry(
  'a-glaze-from-the-stove',
  {
    title: 'A glaze from the stove',
    excerpt:
      'Our green begins as offcuts from the furniture. It took a winter and a great many test tiles to get it to stay on the pot.',
    mainImage: picture('glaze-tiles.webp'),
    author: {_ref: authors.maud._id},
    categories: refer(categories.clay),
    publishedAt: '2025-10-14T14:00:00Z',
  },
  p(
    'Whatever is too short for a chair goes into the workshop stove, and by April we have three bins of ash. Wood ash is rich in lime, which helps clay and feldspar melt into glass. Potters have been using it for some three thousand years.',
  ),
  h2('Washing and sieving'),
  p(
    'I soak the ash for a week and change the water daily, in gloves, because it is caustic. Then it goes through a fine sieve and dries on top of the kiln. A full bin leaves about a bucket.',
  ),
  h2('One change to a tile'),
  p(
    'The first tests ran straight off the tile. I added clay in small steps until the glaze stayed put, then a pinch of iron. In a kiln kept short of air, that iron turns from honey to the grey-green of a lake under cloud.',
  ),
  {_type: 'image', ...captioned('bowls.webp', 'The recipe that we kept, on the everyday bowl.')},
  p(
    'Each winter’s ash is a little different, so each year’s [celadon](/ceramics#glazes) is too. If you are adding to a set, bring a piece with you and we will look for its nearest relations.',
  ),
)
