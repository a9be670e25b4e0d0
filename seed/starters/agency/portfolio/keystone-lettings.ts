import {idOfPath} from '../../builders/links.ts'
import {caseStudy} from '../builders/articles.ts'
import {h2, p} from '../../builders/text.ts'

export const keystoneLettings = caseStudy(
  'keystone-lettings',
  {
    title: 'From “is it still free?” to a viewing',
    client: 'Keystone Lettings',
    industry: 'Real Estate',
    category: 'ai',
    pages: [{_ref: idOfPath('/industries/real-estate')}],
    order: 9,
    summary:
      'A WhatsApp agent that answers renters in seconds, asks everyone the same few questions and offers a time to visit.',
    results: [
      {figure: '22%', label: 'more leads'},
      {figure: '30', label: 'days to reach that figure'},
      {figure: '8 s', label: 'to a first reply, down from 5 hours'},
    ],
    technologies: ['WhatsApp Business Platform', 'Claude', 'HubSpot', 'Node.js'],
  },
  h2('Sixty messages for one apartment'),
  p(
    'Each new Keystone listing brought a flood of WhatsApp messages to a single office phone. Nearly all asked whether the place was still available. Staff replied between viewings, about five hours later, and often learned only at the door that the visitor could not move until fall.',
  ),
  h2('The same questions for everyone'),
  p(
    'We kept the number that renters already had and put an [AI agent](/services/ai-agents) behind it. It checks the live listing, asks about dates, budget and references, and offers two viewing times. If the home does not fit, it suggests others that do.',
  ),
  p(
    'Housing is a field where a careless question does harm. The lettings director had the script reviewed against fair housing rules. The agent gathers facts and books visits. It rejects nobody, and a person decides every application.',
  ),
  h2('Nine questions were six too many'),
  p(
    'Our first version copied the paper form, and half of the renters left before the end. The transcripts showed why: they had asked one thing and received an interview. We made the agent answer first, cut its questions to three, and moved the rest to after the viewing. We also added voice notes, which far more people sent than we had expected.',
  ),
  h2('The first thirty days'),
  p(
    'Keystone recorded 22% more leads in the first 30 days, from the same listings. The extra ones were people who used to give up waiting. Staff now arrive at each viewing knowing the move-in date, and whether there is a cat.',
  ),
)
