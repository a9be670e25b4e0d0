import {caseStudy} from '../builders/articles.ts'
import {h2, p} from '../../builders/text.ts'

export const trailheadTours = caseStudy(
  'trailhead-tours',
  {
    title: 'A tour guide that needs no signal',
    client: 'Trailhead Tours',
    industry: 'Travel & Hospitality',
    category: 'app',
    order: 5,
    summary:
      'Maps, audio stops and tickets in one app that keeps working miles beyond the last cell tower.',
    results: [
      {figure: '71%', label: 'tickets sold in-app'},
      {figure: '4 min', label: 'to check in a group, down from 20'},
      {figure: '18', label: 'trails available offline'},
    ],
    technologies: ['Flutter', 'MapLibre', 'SQLite', 'Stripe'],
  },
  h2('No bars in the parking lot'),
  p(
    'Trailhead Tours runs walks in country where phones stop working. Guests arrived with tickets stuck in emails that would not open. Guides checked names against a damp printout, and the nine o’clock walk left at twenty past. We often tell clients that a better website will do. This time it would not.',
  ),
  h2('Everything on the phone beforehand'),
  p(
    'We designed the [app](/services/app-development) as if the network did not exist. Buying a ticket downloads the trail map and the audio for each stop. The ticket is a signed QR code that a guide’s phone can verify on its own, and the scans upload when the van gets back to town. GPS needs no cell service, so the story of Heron Falls starts as you reach Heron Falls.',
  ),
  h2('Flat by lunchtime'),
  p(
    'On our first full-day test, the battery died in four hours. The app was asking for its position every second, while the phone hunted for a tower that was not there. A dead phone on a ridge is a safety problem. The app now checks its position less often between stops, and suggests airplane mode at the trailhead. The same walk uses about a fifth of a charge.',
  ),
  h2('The nine o’clock leaves at nine'),
  p(
    'By the end of the first season, 71% of tickets were sold in the app, and a group of twenty checked in within four minutes. The owner now sells the audio routes as self-guided walks too, which earns money on days when every guide is booked.',
  ),
)
