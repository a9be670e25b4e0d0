import {post} from '../builders/articles.ts'
import {refer} from '../../builders/links.ts'
import {picture} from '../builders/picture.ts'
import {bullets, button, h2, h3, note, numbered, p, quote, table} from '../../builders/text.ts'
import {authors} from './authors.ts'
import {categories} from './categories.ts'

export const buildOrBuy = post(
  'build-or-buy',
  {
    title: 'Build or buy? Do the five-year sum first',
    excerpt:
      'Custom software is the right answer less often than agencies suggest. Compare it fairly with a subscription, then look at a third option.',
    mainImage: picture('post-build-or-buy.webp'),
    author: {_ref: authors.tomas._id},
    categories: refer(categories.tech, categories.development),
    publishedAt: '2025-04-15T13:55:00Z',
  },
  p(
    'We write custom software for a living, and we buy our own accounting, payroll, email and calendars. Thousands of businesses need those to work the same way, so someone has already built them better than we could afford to.',
  ),
  p(
    'That is the default: buy. The case for building begins where your business works differently from others, and where customers pay you for the difference.',
  ),
  quote('Buy what makes you the same as your competitors. Build only what makes you different.'),
  h2('Signs that you have outgrown a product'),
  ...bullets(
    'The real work happens in a spreadsheet beside the official system.',
    'Someone spends hours each week copying from one screen to another.',
    'You ration logins because of the price of each seat.',
    'You turn down work because the software cannot describe it.',
  ),
  p(
    'One of these is an annoyance. Three are a cost worth measuring. Before you do, ask whether the odd process is an advantage or only a habit. Changing a habit is far cheaper than writing software to preserve it.',
  ),
  h2('Compare five years, not one'),
  p(
    'A subscription looks small because it is monthly. A build looks final because it has one price. Both impressions are wrong. Here is a worked example for a firm with 40 users, with staff time valued at $30 an hour for 50 weeks a year.',
  ),
  table(
    'Five-year costs for an example firm with 40 users',
    'Cost | Buy | Build',
    'Setup or build | $10,000 | $90,000',
    'Licenses at $60 a user a month | $144,000 | $0',
    'Hosting at $300 a month | $0 | $18,000',
    'Upkeep at 15% of the build a year | $0 | $67,500',
    'Workarounds: 10 hours a week, or 2 | $75,000 | $15,000',
    'Five-year total | $229,000 | $190,500',
  ),
  p(
    'Building wins here by $38,500, but it does not pull ahead until the fourth year. Now change one number. With 15 users the licenses come to $54,000, and buying wins by more than $50,000 even with the same workarounds.',
  ),
  p(
    'So run the sum three times: as you are today, at the size you hope to be, and with the build costing a third more than quoted. If building wins only in the hopeful version, buy.',
  ),
  note(
    'Upkeep is not optional',
    'Custom software needs security updates, backups and small changes for as long as you use it. A proposal with no yearly figure has left out part of the price.',
  ),
  h2('The third option: buy, then connect'),
  p(
    'Often each of your tools is fine, and the pain lies in the gaps between them. Most business software has an API, a way for other programs to read and write its data. A thin custom layer on top can remove the retyping for a fraction of the cost of replacing everything.',
  ),
  p(
    'That is what we did for [Ridgeline Freight](/portfolio/ridgeline-freight). It kept all four of its systems, and we built only the screen where dispatchers make decisions. Dispatch became 40% more efficient, and no data had to be moved.',
  ),
  h2('Questions to ask before you sign'),
  h3('If you are buying'),
  ...numbered(
    'Can we export everything, including attachments and history? Try it during the trial.',
    'Which plan includes the API, single sign-on and user roles?',
    'How much can the price rise at renewal? Get the cap in writing.',
    'Can it handle our three most awkward cases from last month? Have your own staff try them.',
  ),
  h3('If you are building'),
  ...numbered(
    'Do we own the code, and are the hosting accounts in our name?',
    'Could another firm take it over? Look for common technology, tests and written setup steps.',
    'What is the smallest version that we could use for real work?',
    'Who on our side will make decisions, and do they have half a day a week for it?',
  ),
  p(
    'The last question sinks more projects than any technical one. Developers can learn your business only from someone who has time to explain it.',
  ),
  h2('If it is still close'),
  p(
    'Buy, on a one-year contract, and keep a list of every time the product gets in your way. A subscription is the easier decision to reverse. In twelve months you will have either a tool that turned out to be good enough, or the best brief for [custom software](/services/software-development) that a developer could ask for.',
  ),
  button('Get a Second Opinion', '/consultation'),
)
