import {caseStudy} from '../builders/articles.ts'
import {h2, numbered, p} from '../../builders/text.ts'

export const brightwaterPlumbing = caseStudy(
  'brightwater-plumbing',
  {
    title: 'The invoice leaves before the van does',
    client: 'Brightwater Plumbing',
    industry: 'Service Providers',
    category: 'app',
    order: 6,
    summary:
      'A job app for field engineers that turns a signature at the kitchen sink into an invoice, on the spot.',
    results: [
      {figure: '19 days', label: 'faster payment'},
      {figure: '94%', label: 'of jobs invoiced the same day'},
      {figure: '12 h', label: 'of retyping saved each week'},
    ],
    technologies: ['React Native', 'SQLite', 'QuickBooks API', 'Stripe', 'Google Maps'],
  },
  h2('The money was in the glove box'),
  p(
    'Brightwater’s customers were not slow to pay. They were slow to be asked. Job sheets rode around in the vans until Friday, then waited for someone in the office to read the handwriting and type them up. A bill could arrive two weeks after the leak was forgotten, often with parts left off.',
  ),
  h2('One job, four steps'),
  p(
    'We rode along for two days before drawing anything. The [app we built](/services/app-development) follows the order in which a plumber already works, and saves each step on the phone, because basements have no signal.',
  ),
  ...numbered(
    'Open the next job, with the route and notes from past visits.',
    'Check off the work and pick the parts from the van’s stock list.',
    'Hand the phone to the customer to sign.',
    'Send the invoice, with a link to pay by card.',
  ),
  h2('Nobody types with wet hands'),
  p(
    'Our pilot required a written description of each job. By the second week, most of them said “done.” The operations manager told us that the form was at fault, and he was right. We replaced the text box with a checklist, a photograph and an optional voice note, and doubled the size of the buttons. The records became better than paper had ever been.',
  ),
  h2('Paid in eight days'),
  p(
    'The average time from finished job to payment fell from 27 days to 8. Many customers pay while the engineer is packing up. The office has twelve hours a week back, and spends them booking annual boiler services.',
  ),
)
