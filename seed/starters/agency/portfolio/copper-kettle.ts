import {caseStudy} from '../builders/articles.ts'
import {h2, p} from '../../builders/text.ts'

export const copperKettle = caseStudy(
  'copper-kettle',
  {
    title: 'First on the map for “coffee near me”',
    client: 'Copper Kettle',
    industry: 'Cafés',
    category: 'seo',
    order: 14,
    summary:
      'Correct listings, a page for each café and a steady habit of asking for reviews brought more people through the door.',
    results: [
      {figure: '+40%', label: 'foot traffic'},
      {figure: '4.8', label: 'stars from 912 reviews'},
      {figure: '2x', label: 'requests for directions'},
    ],
    technologies: [
      'Google Business Profile',
      'Apple Business Connect',
      'BrightLocal',
      'Schema.org',
    ],
  },
  h2('Open, but listed as closed'),
  p(
    'Copper Kettle’s four cafés had loyal regulars and few new faces. We stood outside each one and searched for coffee. Two did not appear. One had a duplicate listing with the previous tenant’s hours, so the map called it closed during the morning rush. The website had a single page for all four, and the menu was a PDF.',
  ),
  h2('Small facts, put right everywhere'),
  p(
    '[Local search](/services/seo) is mostly careful clerical work. We claimed every listing, merged the duplicates and corrected the hours on each map service. Each café got its own page, with a menu in real text, photographs of the room and a note on parking.',
  ),
  p(
    'A card by the register asks every customer for a review, with nothing offered in return. One of the owners answers them all on Tuesday mornings.',
  ),
  h2('The pin in the alley'),
  p(
    'After two months, three cafés were busier and the fourth was not, although it had the most requests for directions. We followed the directions ourselves. They ended at the delivery door, in an alley behind the building, next to a competitor. We moved the pin to the front entrance and added a photograph of the awning. We now walk the route for every local client.',
  ),
  h2('Counted at the door'),
  p(
    'Rankings change from one block to the next, so we agreed to be judged by the door counters. After six months, foot traffic across the four cafés was 40% higher than a year before. The owners have added a second barista on weekends.',
  ),
)
