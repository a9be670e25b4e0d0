import {caseStudy} from '../builders/articles.ts'
import {h2, p} from '../../builders/text.ts'

export const saltmarshInn = caseStudy(
  'saltmarsh-inn',
  {
    title: 'An inn wins its guests back from the portals',
    client: 'Saltmarsh Inn',
    industry: 'Travel & Hospitality',
    category: 'web',
    order: 3,
    summary:
      'A direct booking site for a 24-room inn, joined later by a chat agent that knows which rooms take dogs.',
    results: [
      {figure: '+60%', label: 'direct bookings'},
      {figure: '+38%', label: 'in the first season alone'},
      {figure: '3', label: 'steps from dates to confirmation'},
    ],
    technologies: ['Astro', 'Cloudbeds API', 'Stripe', 'Sanity', 'Claude'],
  },
  h2('Paying commission on old friends'),
  p(
    'Saltmarsh Inn was full every summer and still putting off repairs. Most reservations came through travel portals, which kept up to 18% of each stay. Even guests on their fifth visit booked that way, because the inn’s own site offered only an email address and a promise to reply.',
  ),
  h2('Make direct the better deal'),
  p(
    'The innkeeper did not want to leave the portals. They bring strangers, and that is worth a fee. The aim was to win the second stay. We built a [booking site](/services/web-development) that reads the same room inventory as the portals, so nothing is sold twice. Guests choose dates, pick the exact room and pay. The saving for booking direct, $24 on a sea-view double, is printed beside the price.',
  ),
  h2('It was never only the price'),
  p(
    'Direct bookings rose 38% in the first season, then leveled off. We read the inbox to learn why. People were stopping at the last step to ask small things: how many stairs, whether the dog could come, how late they could arrive. The innkeeper answered each evening, which was often too late.',
  ),
  p(
    'That winter we added a chat agent that answers from her own room notes. It passes weddings and complaints straight to her.',
  ),
  h2('A year on'),
  p(
    'Direct bookings are up 60% on the year before we started. The portals still fill weeknights in November, and the regulars now book with the inn. The first of the saved commission went on painting the porch.',
  ),
)
