import {post} from '../builders/articles.ts'
import {refer} from '../../builders/links.ts'
import {picture} from '../builders/picture.ts'
import {h2, h3, note, numbered, p, quote, table} from '../../builders/text.ts'
import {authors} from './authors.ts'
import {categories} from './categories.ts'

export const appOrBetterWebsite = post(
  'app-or-better-website',
  {
    title: 'Do you need an app, or a better website?',
    excerpt:
      'An app has to earn its place on a phone. Four questions show whether yours would, and a two-week test checks the answer before you spend.',
    mainImage: picture('post-app-or-website.webp'),
    author: {_ref: authors.mei._id},
    categories: refer(categories.development),
    publishedAt: '2025-05-06T13:50:00Z',
  },
  p(
    'About half of the people who ask us for an app leave with a plan for a website. We like building apps, and we charge more for them. But an app asks a lot of a customer: find it in a store, wait for the download, make an account, and then remember that it exists. A website asks for one tap.',
  ),
  p(
    'Look at your own phone. Count the businesses you paid last year, then count how many of their apps you kept. Yours has to be one of those few.',
  ),
  h2('Four questions that settle it'),
  h3('Will the same person use it every week?'),
  p(
    'Frequency matters more than anything else. People book an inn once a year and a roofer once a decade, and they will not install anything to do it. A patient recovering from knee surgery opens her exercise plan every day, which is why [Tern Health](/portfolio/tern-health) has an app.',
  ),
  h3('Must it work without a signal?'),
  p(
    'A website can store pages for offline use, but the browser may clear that storage, and it cannot be relied on to upload work in the background. If losing a day of job sheets or a ticket would be serious, an app is the safer home for them.',
  ),
  h3('Does it need the phone while it is in a pocket?'),
  p(
    'Websites can use the camera, find your location and take Apple Pay or Google Pay. What they cannot do is follow a route with the screen off, or read the phone’s health data. Bluetooth devices are out of reach of Safari on an iPhone, too.',
  ),
  h3('Are the users already yours?'),
  p(
    'Staff, members and patients will install an app because you ask them to. Strangers arrive from a search or a shared link, and they want the answer on the page where they land. An app helps you keep customers. It seldom finds you new ones.',
  ),
  p(
    'With no yes answers, or only the last, improve the website. With two or more, an app deserves a proper look. A firm yes to the second or third can be enough alone.',
  ),
  h2('What each one commits you to'),
  table(
    'A website and an app compared',
    'What matters | Website | App',
    'Our usual build time | 10 weeks | 14 weeks',
    'First use | Tap a link | Install, then open',
    'Found through | Search, maps and links | The stores and your own promotion',
    'Releasing a fix | Minutes | Usually a store review, then an update',
    'Notifications | Possible, with limits | Full support, with permission',
    'Yearly upkeep | Security updates | The same, plus new iOS and Android versions',
  ),
  p(
    'Remember that you will still need the website, so the app is a second product to look after. If you sell digital content or subscriptions inside it, the stores may also take a commission. Physical goods and in-person services are not charged that way.',
  ),
  h2('The option in between'),
  p(
    'A progressive web app is a website that can be added to the home screen, where it opens with its own icon and no browser bar. It can keep some data offline and send notifications. There is one set of code, and no store review.',
  ),
  note(
    'The catch on iPhones',
    'Web notifications work only after someone adds the site to the home screen from the Share menu, and few people do that unprompted. It suits staff, whom you can show. It is a weak plan for the public.',
  ),
  h2('Try this for two weeks first'),
  ...numbered(
    'Write down the one task the app would be for, such as “reorder my usual.”',
    'Watch five customers try that task on your current site, on their own phones. Do not help.',
    'Fix what stopped them. It is often a forgotten password, a long form or [a slow page](/blog/why-your-site-is-slow).',
    'Send your regulars a link straight to the task, and count how many use it twice.',
  ),
  p(
    'If they come back, and then complain about something that only an app can fix, you have both your evidence and your feature list. If they will not tap a link, they were never going to install anything.',
  ),
  quote(
    'A confusing website, turned into an app, is the same confusion with a download in front of it.',
  ),
  p(
    'Either way, the two weeks are not wasted. You end up with a better site, and with a clear brief for [app development](/services/app-development) if the day comes.',
  ),
)
