import {idOfPath} from '../../builders/links.ts'
import {caseStudy} from '../builders/articles.ts'
import {h2, p} from '../../builders/text.ts'

export const northgateDental = caseStudy(
  'northgate-dental',
  {
    title: 'A dental practice with no hold music',
    client: 'Northgate Dental',
    industry: 'Healthcare',
    category: 'ai',
    pages: [{_ref: idOfPath('/industries/healthcare')}],
    order: 7,
    summary:
      'A calling agent that picks up on the first ring, books the right length of visit and knows when to fetch a person.',
    results: [
      {figure: '1,200+', label: 'appointments a month'},
      {figure: '0', label: 'callers sent to voicemail'},
      {figure: '5', label: 'weeks to launch'},
    ],
    technologies: ['Twilio Voice', 'Deepgram', 'Claude', 'Open Dental API', 'Node.js'],
  },
  h2('Monday, 8:05 AM'),
  p(
    'Northgate Dental had six phone lines and two people to answer them. On Monday mornings and at lunch, about one caller in four gave up. The practice had empty chairs in the afternoon, and a voicemail box full of people who wanted to sit in them.',
  ),
  h2('Teaching it the appointment book'),
  p(
    'A free slot is not always a usable one. A new patient needs an hour, a cleaning needs a hygienist, and two openings a day are held for emergencies. The practice manager knew some forty such rules by heart. We wrote them into the booking system, so the [calling agent](/services/ai-agents) can offer only times that obey them.',
  ),
  p(
    'It says that it is an AI assistant, confirms who is calling and gives no clinical advice. Pain, swelling or bleeding goes to a person at once, or to the dentist on call. Anyone with trouble breathing is told to call 911.',
  ),
  h2('It was too quick to answer'),
  p(
    'In the evening pilot, the agent kept interrupting older patients. They would pause to find their glasses or a calendar, and it took the silence for its turn. We lengthened the wait after any question about dates, and taught it to say “take your time.” Calls grew ten seconds longer, and the hang-ups stopped.',
  ),
  h2('Fuller chairs, same team'),
  p(
    'The agent now books more than 1,200 appointments a month, and nobody reaches voicemail. Both receptionists are still there. They handle insurance questions, nervous patients and the person standing in front of them.',
  ),
)
