import {idOfPath} from '../../builders/links.ts'
import {caseStudy} from '../builders/articles.ts'
import {h2, numbered, p} from '../../builders/text.ts'

export const juniperGoods = caseStudy(
  'juniper-goods',
  {
    title: 'Fewer pages, far more search traffic',
    client: 'Juniper Goods',
    industry: 'Ecommerce',
    category: 'seo',
    pages: [{_ref: idOfPath('/industries/ecommerce')}],
    order: 13,
    summary:
      'Technical repairs and field-tested buying guides took an outdoor shop from page three to the top result for hiking tents.',
    results: [
      {figure: '+150%', label: 'organic traffic'},
      {figure: '+80%', label: 'revenue in six months'},
      {figure: '#1', label: 'in search for “hiking tents”'},
    ],
    technologies: ['Search Console', 'Screaming Frog', 'Shopify', 'Schema.org', 'Looker Studio'],
  },
  h2('900 products at 60,000 addresses'),
  p(
    'Juniper Goods sold good tents that nobody could find. Our first crawl showed why. Every mix of size, color and sort order had its own address, so search engines met 60,000 near-identical pages. New products waited weeks to be indexed, and their descriptions were the manufacturer’s, word for word.',
  ),
  h2('Repairs before writing'),
  p(
    'We took the [SEO work](/services/seo) in order, because new content would have been lost in the same pile.',
  ),
  ...numbered(
    'Gave each product one canonical address, and kept crawlers out of the endless filters.',
    'Redirected discontinued products to their successors.',
    'Added structured data for price, stock and reviews.',
    'Wrote twelve buying guides with the shop staff, who had slept in the tents.',
  ),
  h2('One filter was earning its keep'),
  p(
    'In week five, sales of two-person tents dipped. One of the filter pages that we had closed was ranking well, because people search for exactly that. We should have checked each one for clicks first. We restored it as a proper category with its own advice, then looked for other filters with real demand and found thirty. Those pages became the best performers on the site.',
  ),
  h2('Six months later'),
  p(
    'Organic traffic was up 150% and revenue was up 80%, both measured against the same season a year earlier. The tent page ranks first for its main search. The head of ecommerce has stopped buying ads for it, and his staff now write a guide a month without us.',
  ),
)
