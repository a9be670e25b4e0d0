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

export const localSearchChecklist = post(
  'local-search-checklist',
  {
    title: 'The local search checklist we use ourselves',
    excerpt:
      'How to show up when someone nearby searches for what you sell: your listing, your reviews, your website and twenty minutes of upkeep a week.',
    mainImage: picture('post-local-search.webp'),
    author: {_ref: authors.noor._id},
    categories: refer(categories.seo),
    publishedAt: '2025-03-04T14:00:00Z',
  },
  p(
    'Search for a plumber or a coffee and you get a map with a few businesses under it. Which ones appear depends on how well each matches the search, how near it is and how well known it is. You cannot move your building. The other two are mostly a matter of being thorough.',
  ),
  p(
    'This is the list we worked through for [Copper Kettle](/portfolio/copper-kettle), whose cafés saw 40% more foot traffic. None of it needs an advertising budget.',
  ),
  h2('First, your Google Business Profile'),
  ...numbered(
    '**Claim and verify it,** with an account that the business owns. Add an agency as a manager, never as the only owner.',
    '**Use the name on your sign.** Adding “best emergency plumber” breaks the rules and can get the listing suspended.',
    '**Choose the most exact primary category.** “Pediatric dentist” beats “Dentist” if that is what you are. Add others only for things you really do.',
    '**Set your hours,** including holidays. One locked door can earn a one-star review.',
    '**Check the pin.** Ask for directions to your own business and follow them to the end.',
    '**Add real photographs** of the entrance, the inside, the team and the work.',
    '**Look for duplicates** under old names and addresses, and ask for them to be merged or removed.',
  ),
  note(
    'If you travel to your customers',
    'Hide your street address and set a service area. Do not rent a mailbox or a virtual office to appear in another town. Those listings are not eligible.',
  ),
  p(
    'Then repeat the job for Apple Maps, Bing and Yelp, and for the one or two directories that matter in your trade. Keep the name, address and phone number the same on each. You can ignore offers to list you in five hundred more.',
  ),
  h2('Second, reviews'),
  h3('Ask everyone, every time'),
  p(
    'Your profile gives you a short link to its review form. Put it on the receipt, or in a text sent when the job is done. A few new reviews each week tell a customer more than fifty from three years ago.',
  ),
  p(
    'Do not offer a discount in return, and do not send the link only to people who say they are happy. Both are against Google’s policies, and can cost you the reviews you have.',
  ),
  h3('Answer for the next reader'),
  p(
    'A reply to a bad review is read mostly by people deciding whether to visit. Keep it short, own what was yours and say what changed:',
  ),
  quote(
    'You are right, twenty minutes is too long to wait for a coffee. We were one person short on Saturday and have added a second barista. Ask for Sofia next time, as she would like to hear how we did.',
  ),
  p(
    'Clinics and law firms need extra care here. Never confirm in public that the reviewer is a patient or a client.',
  ),
  h2('Third, your website'),
  p('Give each location its own page, and link its profile to that page. Include:'),
  ...bullets(
    'The address, the hours and a phone number that can be tapped.',
    'Your services or menu as text on the page, with prices where you can.',
    'Parking, transit and step-free access.',
    'A title that says what and where, such as “Coffee shop on Mill Lane.”',
  ),
  p(
    'Do not make forty copies of one page with the town name swapped. Search engines treat those as spam. Do add structured data, which states the same facts in a form that machines read reliably. It goes in a script tag of the type `application/ld+json`:',
  ),
  code(
    'json',
    '{',
    '  "@context": "https://schema.org",',
    '  "@type": "CafeOrCoffeeShop",',
    '  "name": "Copper Kettle",',
    '  "url": "https://example.com/mill-lane",',
    '  "address": {',
    '    "@type": "PostalAddress",',
    '    "streetAddress": "12 Mill Lane",',
    '    "addressLocality": "Your Town",',
    '    "addressCountry": "US"',
    '  },',
    '  "openingHours": "Mo-Sa 07:00-17:00"',
    '}',
  ),
  h2('Then keep it up'),
  table(
    'A routine for local search',
    'How often | Task | Time',
    'Weekly | Answer reviews and check for edits suggested by the public | 20 minutes',
    'Monthly | Add photographs, and note calls and direction requests | 30 minutes',
    'Quarterly | Set holiday hours and search for new duplicates | 1 hour',
  ),
  p(
    'Do not judge progress by searching from your own counter. You are standing at the one spot on earth where you rank best. Count calls, requests for directions and people through the door, and compare them with the same month last year. Corrections show within days, but expect a better position to take a few months.',
  ),
  button('Request SEO Audit', '/consultation'),
)
