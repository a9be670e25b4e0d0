import {idOfPath} from '../../builders/links.ts'
import {caseStudy} from '../builders/articles.ts'
import {h2, p} from '../../builders/text.ts'

export const harborLane = caseStudy(
  'harbor-lane',
  {
    title: 'Harbor Lane books viewings while it sleeps',
    client: 'Harbor Lane',
    industry: 'Real Estate',
    category: 'web',
    pages: [{_ref: idOfPath('/industries/real-estate')}],
    order: 1,
    summary:
      'A listings site with map search, and an agent that books the viewing while the buyer is still looking at the kitchen.',
    results: [
      {figure: '41', label: 'first-month viewings'},
      {figure: '+112%', label: 'inquiries from the site'},
      {figure: '2 min', label: 'from question to booked viewing'},
    ],
    technologies: ['Next.js', 'Mapbox', 'PostgreSQL', 'RESO Web API', 'Google Calendar'],
  },
  h2('Buyers browse after the office closes'),
  p(
    'Harbor Lane sells homes along thirty miles of coast. Most visits to its old site came after 7 PM, and each one ended at a form that nobody read until morning. By the time a broker called back, the buyer had often arranged to see the same house with someone else.',
  ),
  h2('A map first, then a calendar'),
  p(
    'People here shop by cove and school run, so we made the map the front page. Listings arrive from the MLS every fifteen minutes, and the search box takes plain requests such as “3 beds with a mooring.”',
  ),
  p(
    'Every listing has an agent that answers from the property’s own details, checks the broker’s calendar and offers three times. It never discusses what a seller might accept. The [website](/services/web-development) and the agent went live together, in ten weeks.',
  ),
  h2('The Saturday nobody could drive'),
  p(
    'In the pilot, the agent gave one broker back-to-back viewings at opposite ends of the coast. Both slots were free, and they were fifty minutes apart by car. We had taught it calendars and forgotten roads. It now adds driving time to each booking, and offers times next to nearby viewings first.',
  ),
  h2('What the brokers wake up to'),
  p(
    'The agent booked 41 viewings in its first month, most of them outside office hours. Inquiries from the site rose 112%. Brokers start the day with a schedule and a note on each buyer’s budget and timing, and the managing broker has dropped the morning callback list.',
  ),
)
