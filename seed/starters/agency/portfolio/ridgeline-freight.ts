import {caseStudy} from '../builders/articles.ts'
import {h2, p} from '../../builders/text.ts'

export const ridgelineFreight = caseStudy(
  'ridgeline-freight',
  {
    title: 'Every truck and every load on one screen',
    client: 'Ridgeline Freight',
    industry: 'Logistics',
    category: 'software',
    order: 11,
    summary:
      'A live dispatch dashboard for our first enterprise client, which warns of a late load while there is time to fix it.',
    results: [
      {figure: '40%', label: 'more efficient dispatch'},
      {figure: '97%', label: 'of loads delivered on time'},
      {figure: '1', label: 'screen in place of three spreadsheets'},
    ],
    technologies: ['React', 'Go', 'PostGIS', 'Redis', 'WebSockets', 'Samsara API', 'AWS'],
  },
  h2('Four systems and a whiteboard'),
  p(
    'In 2021, Ridgeline Freight became our first enterprise client. To assign one load, a dispatcher looked up the order in one system, the truck in a second, the driver’s remaining hours in a third and the weather in a fourth. The answers went into three spreadsheets and onto a whiteboard. Often the first news of a delay came from the customer.',
  ),
  h2('Connect it, do not replace it'),
  p(
    'The VP of operations could not stop the trucks for a migration. So we left all four systems running and built a [dispatch dashboard](/services/software-development) that reads from them. For each load it suggests the three best trucks, counting distance, trailer type and legal driving hours. The dispatcher makes the choice. Arrival times update as the trucks move, and a load at risk rises to the top.',
  ),
  h2('The truck that was not parked'),
  p(
    'During the pilot, a truck sat motionless on our map for forty minutes. It was in fact crossing a mountain pass with no coverage, and we were showing its last position as if it were current. The dispatchers went back to the whiteboard that afternoon. We won them over again by putting the age of every position on screen, and fading any that is more than five minutes old.',
  ),
  h2('Still running every shift'),
  p(
    'The same team now dispatches 40% more loads in a shift, and 97% arrive on time. When one will be late, Ridgeline calls the customer first. We still maintain the system. The whiteboard is used for birthdays.',
  ),
)
