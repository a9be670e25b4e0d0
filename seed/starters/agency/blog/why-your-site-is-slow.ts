import {post} from '../builders/articles.ts'
import {refer} from '../../builders/links.ts'
import {picture} from '../builders/picture.ts'
import {code, h2, h3, note, numbered, p, table} from '../../builders/text.ts'
import {authors} from './authors.ts'
import {categories} from './categories.ts'

export const whyYourSiteIsSlow = post(
  'why-your-site-is-slow',
  {
    title: 'Why your site is slow, and what to fix first',
    excerpt:
      'Most slow sites have the same four problems, and none of them calls for a redesign. Learn to measure yours in ten minutes and fix them in order.',
    mainImage: picture('post-fast-sites.webp'),
    author: {_ref: authors.tomas._id},
    categories: refer(categories.development, categories.seo),
    publishedAt: '2025-02-11T14:05:00Z',
  },
  p(
    'Your site feels fast to you because you open it on a good laptop, on office Wi-Fi, with most of it already saved in your browser. Your next customer has a four-year-old phone and two bars of signal. Start by seeing what she sees.',
  ),
  h2('Measure before you touch anything'),
  p(
    'Put three addresses into PageSpeed Insights, which is free: your home page, your most visited product or service page, and your contact page. Choose the mobile view. Skip the big score for now and look at the section above it, which reports on real Chrome visitors over the last 28 days.',
  ),
  table(
    'The three Core Web Vitals',
    'Measure | What it asks | Good',
    'Largest Contentful Paint (LCP) | When does the main content appear? | 2.5 seconds or less',
    'Interaction to Next Paint (INP) | How soon does a tap get a response? | 200 milliseconds or less',
    'Cumulative Layout Shift (CLS) | Does the page jump around? | 0.1 or less',
  ),
  p(
    'To pass, three visits in four must meet each mark. A small site may have too few visitors for this report. In that case use the simulated test below it, run it three times and take the middle result.',
  ),
  h2('The four usual causes'),
  h3('1. Pictures far bigger than the screen'),
  p(
    'A photograph straight from a camera can weigh five megabytes. A phone needs a version of perhaps 100 kilobytes. Save pictures as WebP or AVIF in several widths, and let the browser choose. For the main picture on a page, the markup looks like this:',
  ),
  code(
    'html',
    '<img',
    '  src="throw-800.webp"',
    '  srcset="throw-800.webp 800w, throw-1600.webp 1600w"',
    '  sizes="(min-width: 60rem) 50vw, 100vw"',
    '  width="1600" height="1200"',
    '  fetchpriority="high"',
    '  alt="A green linen throw on an oak bench">',
  ),
  p(
    'The `width` and `height` reserve space, so the text does not jump when the picture arrives. Pictures farther down should have `loading="lazy"` in place of the high priority. Never lazy-load the main one: that delays the very thing your visitor is waiting for.',
  ),
  h3('2. Other people’s scripts'),
  p(
    'Chat bubbles, heat maps, review badges and advertising tags all run on your customer’s phone, and while they run it cannot respond to a tap. They pile up because adding one takes a minute and removing one is nobody’s job.',
  ),
  p(
    'List them all, and ask who looked at each one’s data last month. [Loom & Larch](/portfolio/loom-and-larch) had fourteen and found owners for three. Load the survivors after the page has appeared, and replace embedded videos and maps with a picture that loads the real thing when tapped.',
  ),
  h3('3. A server that starts from scratch'),
  p(
    'Many sites rebuild each page from the database for every visitor, though it has not changed since March. Look for Time to First Byte in the report. If it is above 0.8 seconds, turn on page caching and put a content delivery network in front, so that a finished copy waits near your customers.',
  ),
  note(
    'Never share a cached cart',
    'Carts, checkouts and account pages differ for each person. Exclude them from the shared cache, or one customer may be shown another’s details.',
  ),
  h3('4. Fonts and effects that hold up the words'),
  p(
    'Some pages hide their text until a font has downloaded or an animation has played. Keep to two or three font files in the WOFF2 format, and set `font-display: swap` so that words show at once. If the page opens with a slideshow, try one still picture in its place.',
  ),
  h2('The order we work in'),
  ...numbered(
    'Resize the main picture on your five busiest pages. Allow an hour.',
    'Remove the scripts that nobody claims. Allow an afternoon.',
    'Turn on caching, then test signing in and checking out. Allow a day.',
    'Trim the fonts and the opening effects. Allow another day.',
  ),
  p(
    'Change one thing at a time and rerun the simulated test after each. The real-visitor figures take four weeks to catch up fully, so do not be discouraged on day two.',
  ),
  h2('When to stop'),
  p(
    'Stop when all three measures are good. Going from a score of 92 to 100 costs real money, and no customer will notice. Speed is also only a small part of search ranking: it will not lift a page that fails to answer the question. The reward is that more of the people who arrive stay long enough to buy.',
  ),
  p(
    'If you have done all four and the site still drags, the theme or the platform is probably the cause. That is the time to talk about [rebuilding it](/services/web-development), and no sooner.',
  ),
)
