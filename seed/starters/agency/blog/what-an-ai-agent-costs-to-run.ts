import {post} from '../builders/articles.ts'
import {refer} from '../../builders/links.ts'
import {picture} from '../builders/picture.ts'
import {bullets, button, code, h2, h3, note, numbered, p, table} from '../../builders/text.ts'
import {authors} from './authors.ts'
import {categories} from './categories.ts'

export const whatAnAiAgentCostsToRun = post(
  'what-an-ai-agent-costs-to-run',
  {
    title: 'What an AI agent really costs to run',
    excerpt:
      'The model is rarely the biggest line on the bill. Here is a month of costs for a typical agent, and the sum that tells you whether it pays.',
    mainImage: picture('post-agent-costs.webp'),
    author: {_ref: authors.samir._id},
    categories: refer(categories.ai, categories.tech),
    publishedAt: '2025-03-25T14:10:00Z',
  },
  p(
    'A quote for an AI agent tells you what it costs to build. Fewer quotes tell you what it costs in month seven. This is the budget we draw up with clients before they commit, worked through for a web chat agent that holds 2,000 conversations a month.',
  ),
  note(
    'About these figures',
    'The rates below are round numbers from our own planning sheet. Providers change their prices often, so keep the method and put in current ones.',
  ),
  h2('The four things you pay for'),
  h3('The model'),
  p(
    'Language models are billed by the token, which is about three quarters of an English word. You pay one rate for what the model reads and a higher one for what it writes.',
  ),
  p(
    'Here is the part that surprises people. The model remembers nothing between replies, so each time it is sent its instructions, the relevant pages of your material and the whole conversation so far. A chat with six replies reads those instructions six times.',
  ),
  code(
    'text',
    'Read:     6 replies x 4,000 tokens x $3 per million  = $0.072',
    'Written:  6 replies x   200 tokens x $15 per million = $0.018',
    'One conversation                                     = $0.09',
  ),
  h3('The channel'),
  p(
    'Chat on your own website costs almost nothing to carry. Text messages are billed by the segment, and WhatsApp charges for some kinds of message. Voice is the expensive one, because you pay by the minute for the phone line, for turning speech into text and for turning text back into speech. We budget 12 cents a minute in all, or 36 cents for a three-minute call.',
  ),
  h3('The plumbing'),
  p(
    'The agent needs a server, a searchable copy of your material, stored transcripts and an alarm for when it stops. These barely change with volume. Check your other subscriptions as well: some booking and CRM tools allow connections only on a higher plan.',
  ),
  h3('The upkeep'),
  p(
    'Prices change, policies change, and providers retire old models. Someone has to read a sample of conversations, correct the answers and rerun the tests. This is the line most often left out, and it is usually the largest.',
  ),
  h2('One month, added up'),
  table(
    'Monthly running costs for 2,000 web chats',
    'Item | Basis | Cost',
    'Model | 2,000 conversations at $0.09 | $180',
    'Channel | Your own website | $0',
    'Hosting and monitoring | Flat | $120',
    'Upkeep | 5 hours at $100 | $500',
    'Total | $0.40 a conversation | $800',
  ),
  p(
    'Double the traffic and the total goes to about $980, since only the first line doubles. Halve it and you still pay $710. Agents are cheap at volume and poor value without it.',
  ),
  h2('Does it pay?'),
  p(
    'Count only the conversations that the agent finishes. The rest still reach your team, as [some always should](/blog/when-an-ai-agent-should-hand-over).',
  ),
  ...numbered(
    '**Find the work it removes.** If it resolves 65% of 2,000 conversations, that is 1,300.',
    '**Price that work.** At six minutes each and $30 an hour, it comes to 130 hours, or $3,900.',
    '**Subtract the running cost.** Taking away $800 leaves $3,100 a month.',
    '**Divide the build price by the result.** A $15,000 agent pays for itself in about five months.',
  ),
  p(
    'Now try it with 300 conversations a month. The agent saves $585 of time and costs about $650 to run, so it never pays back on time alone. At that size we suggest a better questions page, unless a single missed inquiry is worth a great deal. For a broker like [Harbor Lane](/portfolio/harbor-lane), it is.',
  ),
  p(
    'Be honest about the hours, too. Saved time becomes money only if your team spends it on something useful, or if it spares you the next hire.',
  ),
  h2('Keeping the bill down'),
  ...bullets(
    '**Send less.** Give the model the three passages that matter and leave out the rest of the handbook.',
    '**Cache the instructions.** Most providers charge much less for an opening section that repeats exactly.',
    '**Use a smaller model for sorting.** Telling a return from a sales question does not need the best one.',
    '**Set ceilings.** Limit the length of a conversation and the messages from one visitor, and get an alert at half your monthly budget.',
  ),
  p(
    'Finally, keep the provider accounts in your own name, so that you see the real usage. Ask any vendor for the monthly total at your volume, at half of it and at three times it. If they cannot tell you, they have not done this sum.',
  ),
  button('Work Out Your Numbers With Us', '/consultation'),
)
