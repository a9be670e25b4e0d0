import {post} from '../builders/articles.ts'
import {refer} from '../../builders/links.ts'
import {picture} from '../builders/picture.ts'
import {
  bullets,
  button,
  code,
  h2,
  h3,
  note,
  numbered,
  p,
  quote,
  table,
} from '../../builders/text.ts'
import {authors} from './authors.ts'
import {categories} from './categories.ts'

export const whenAnAiAgentShouldHandOver = post(
  'when-an-ai-agent-should-hand-over',
  {
    title: 'When an AI agent should hand over to a person',
    excerpt:
      'Customers forgive an agent that cannot help. They do not forgive one that will not let go. Five rules for when to fetch a person, and how to do it well.',
    mainImage: picture('post-agent-handover.webp'),
    author: {_ref: authors.samir._id},
    categories: refer(categories.ai),
    publishedAt: '2025-06-17T14:00:00Z',
  },
  p(
    'The worst transcript I have read ran to nineteen messages. A customer had been charged twice, and said so in the first one. The chatbot explained the returns policy, apologized, and explained it again. Every sentence was accurate. What it lacked was a way to stop.',
  ),
  p(
    'Before we teach an agent anything about a business, we write down when it must step aside. You can do the same on one sheet of paper, whoever builds yours.',
  ),
  h2('Five reasons to fetch a person'),
  ...numbered(
    '**The customer asks for one.** Agree the first time. An agent that bargains at this point turns a small question into a complaint.',
    '**Someone could be hurt.** Pain, a smell of gas, a threat or any sign of crisis ends the script. Give the emergency instruction first, then alert your team.',
    '**The action is costly or hard to undo.** Large refunds, canceled contracts and denied claims need a name beside them.',
    '**The answer is not in your material.** If the agent cannot point to a policy, a price or a record, it should say that it does not know.',
    '**The conversation is going in circles.** Two failed attempts at the same question are enough. So is one angry message.',
  ),
  p(
    'Notice that “the agent feels unsure” is not on the list. A language model can be confident and wrong in the same breath, so its own estimate makes a poor alarm. Prefer things you can observe: a search that found nothing, an amount over a limit, a question asked twice.',
  ),
  h2('Put the limits outside the model'),
  p(
    'An instruction such as “never refund more than $100” is a request. The model will usually follow it, and a persistent customer may talk it around. A limit that matters belongs in the software that moves the money, where no wording can change it.',
  ),
  code(
    'typescript',
    'const REFUND_LIMIT = 100',
    '',
    'function requestRefund(order: Order, amount: number) {',
    '  const total = order.refunded + amount',
    '  if (amount <= 0 || total > Math.min(order.paid, REFUND_LIMIT)) {',
    "    return handOver(order, 'Refund needs approval')",
    '  }',
    '  return refund(order, amount)',
    '}',
  ),
  p(
    'The check counts earlier refunds too, so three requests for $90 do not slip under it. At [Oakhaven Mutual](/portfolio/oakhaven-mutual) we went further. The agent can approve a routine claim, but it has no way to deny one. That function does not exist.',
  ),
  h2('What a good handover looks like'),
  h3('For the customer'),
  p(
    'Say what is happening, who will reply and when. Promise only what your staffing can deliver. At eleven at night, “connecting you now” is untrue, and this is better:',
  ),
  quote(
    'I cannot fix a double charge myself, so I have passed this to our billing team with your order number. They open at 9 AM and will reply here by 10. You will not need to explain it again.',
  ),
  h3('For your team'),
  p(
    'Nobody should have to read nineteen messages to catch up. Put a short note above the transcript, with these four things:',
  ),
  ...bullets(
    'Who the customer is, and whether that has been verified.',
    'What they want, in one sentence.',
    'What the agent has already done or promised.',
    'Which rule caused the handover.',
  ),
  p(
    'Once a person joins, the agent stays silent until it is invited back. Two voices answering one customer is worse than none.',
  ),
  h2('Decide who picks it up'),
  p(
    'A handover to an inbox that nobody watches is a slower way of hanging up. Give each kind an owner and a deadline, including at night.',
  ),
  table(
    'Where each kind of handover goes',
    'Reason | While you are open | After hours',
    'Safety | Live transfer | Emergency advice, then the on-call phone',
    'Asked for a person | Transfer within two minutes | A callback at a stated time',
    'Over a limit | A manager, within the hour | First in the morning queue',
    'No answer found | The team inbox | A reply the next business day',
  ),
  note(
    'Test the unhappy path',
    'Once a month, contact your own agent on a Saturday and ask for a person. Time how long it takes to hear from one.',
  ),
  h2('Do not aim for zero'),
  p(
    'It is tempting to treat each handover as a failure and push the rate down. But a customer who gives up also counts as “handled without a person.” Watch how many people come back about the same problem within a week. If that rises as handovers fall, the agent is trapping them.',
  ),
  p(
    'Each week, read ten conversations that were handed over and ten that were not. The first ten show which answers to add. The second ten show which rules are missing. Among our clients, about one conversation in five ends up with a person, and those are the ones where a person makes the most difference.',
  ),
  button('See How We Build Agents', '/services/ai-agents'),
)
