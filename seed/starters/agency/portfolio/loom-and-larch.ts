import {idOfPath} from '../../builders/links.ts'
import {caseStudy} from '../builders/articles.ts'
import {bullets, h2, p} from '../../builders/text.ts'

export const loomAndLarch = caseStudy(
  'loom-and-larch',
  {
    title: 'One page between the cart and the sale',
    client: 'Loom & Larch',
    industry: 'Ecommerce',
    category: 'web',
    pages: [{_ref: idOfPath('/industries/ecommerce')}],
    order: 2,
    summary:
      'A home textiles shop rebuilt for phones, with a one-page checkout and half the features that the brief asked for.',
    results: [
      {figure: '+58%', label: 'online revenue'},
      {figure: '1.1 s', label: 'to load on a phone'},
      {figure: '7', label: 'checkout fields, down from 19'},
    ],
    technologies: ['Next.js', 'Medusa', 'Stripe', 'Sanity', 'Cloudflare'],
  },
  h2('A long brief and a leaking checkout'),
  p(
    'The founder came to us wanting a room visualizer, a loyalty program and a new look. We asked to see the analytics first. Three in four shoppers were on a phone, where a product page took nearly six seconds to appear. Those who waited met a four-page checkout that revealed the shipping cost on page three.',
  ),
  h2('The half we built'),
  p(
    'We proposed dropping the visualizer and the loyalty program, and spending the [web development](/services/web-development) budget on the path to payment.',
  ),
  ...bullets(
    '**One checkout page,** with seven fields and no account to create.',
    '**Delivery day and price** shown before anyone reaches for a card.',
    '**Photographs sized for the screen** that asks for them.',
    '**Three marketing scripts,** where there had been fourteen.',
  ),
  h2('We squeezed the linen too hard'),
  p(
    'Our first image settings were quick and wrong. Compression smoothed away the weave, and a $128 linen throw looked like fleece. The founder caught it at a Friday demo. We raised the quality for fabric shots and added a full-size close-up that loads only when tapped. That cost a tenth of a second, and we would pay it again.',
  ),
  h2('Same visitors, more orders'),
  p(
    'Product pages now load in 1.1 seconds on a phone. In the six months after launch, revenue was 58% higher than in the same months a year before, on the same advertising budget. The room visualizer is still on the list. No customer has asked for it.',
  ),
)
