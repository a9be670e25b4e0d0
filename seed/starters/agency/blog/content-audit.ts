import {post} from '../builders/articles.ts'
import {refer} from '../../builders/links.ts'
import {picture} from '../builders/picture.ts'
import {bullets, code, h2, h3, note, numbered, p, table} from '../../builders/text.ts'
import {authors} from './authors.ts'
import {categories} from './categories.ts'

export const contentAudit = post(
  'content-audit',
  {
    title: 'A content audit you can finish in a week',
    excerpt:
      'Before you write another post, find out which of the old ones earn their place. One spreadsheet, four verdicts and five days are all it takes.',
    mainImage: picture('post-content-audit.webp'),
    author: {_ref: authors.noor._id},
    categories: refer(categories.seo),
    publishedAt: '2025-05-27T14:15:00Z',
  },
  p(
    'When search traffic stalls, the usual response is to publish more. Yet on most sites we review, a couple of dozen pages bring nearly all the customers. The rest repeat one another, quote old prices or announce a holiday party from 2019.',
  ),
  p(
    'An audit gives every page a verdict. For a site of up to about 200 pages, one person can do it in a week, with free tools.',
  ),
  h2('Monday: list every page'),
  p(
    'Export the addresses from your content system or your sitemap into a spreadsheet, one to a row. Then add four columns:',
  ),
  ...bullets(
    '**Clicks and impressions,** from the Performance report in Google Search Console. Take a full twelve months, so that seasonal pages get a fair hearing.',
    '**Inquiries or sales** from visits that began on the page, from your analytics.',
    '**Links from other sites,** from the Links report in Search Console.',
    '**The question it answers,** in your own words. If you cannot write one, that tells you something.',
  ),
  p(
    'Set aside anything published in the last six months, as it is too young to judge. Do the same for pages that have another job, such as your contact page, your policies and the help articles that your staff send to customers.',
  ),
  h2('Tuesday: give each one a verdict'),
  p(
    'Sort by the question column, so that pages on the same subject sit together. Then open each one and read it. The numbers suggest a verdict, but they cannot tell you that the advice is wrong.',
  ),
  table(
    'The four verdicts',
    'Verdict | What you see | What you do',
    'Keep | It brings customers and is still correct | Link to it from related pages',
    'Improve | Many impressions and few clicks, or stale facts | Rewrite it at the same address',
    'Merge | Several pages answer one question | Combine them and redirect the rest',
    'Remove | No visits, no links and no purpose | Delete it',
  ),
  p(
    'Be careful with quiet pages. At [Meridian Tutors](/portfolio/meridian-tutors), the most visited guide produced no bookings, while a little-read page about prices produced the most. Judged by traffic alone, the wrong one would have gone.',
  ),
  h2('Wednesday and Thursday: do the work'),
  h3('Improve the near misses'),
  p(
    'Begin with pages whose average position is between about 5 and 20. Search engines already consider them relevant, so modest work can move them. See which searches they appear for, and answer the main one in the first paragraph. Add what only you have: your prices, your photographs, the mistake you see customers make. Changing the date and nothing else does not count.',
  ),
  h3('Merge the rivals'),
  ...numbered(
    'Choose the page with the most links and clicks as the survivor.',
    'Move anything useful from the others into it.',
    'Give each retired address a permanent (301) redirect to the survivor.',
    'Update your own links to point straight at it, and drop the old addresses from your sitemap.',
  ),
  p(
    'Most content systems have a screen for redirects. On hosts that use a `_redirects` file, each line holds the old address, the new one and the code:',
  ),
  code(
    'text',
    '/blog/exam-nerves-tips    /guides/exam-nerves  301',
    '/blog/calm-before-a-test  /guides/exam-nerves  301',
  ),
  h3('Remove the rest'),
  p(
    'Save a copy, then let the address return a 404 or 410 status. That is the correct answer for a page that is gone, and it does not harm the rest of your site. Do not expect deleting alone to lift your rankings, though. The gains come from the pages you improved and merged.',
  ),
  note(
    'Do not redirect everything to the home page',
    'Visitors find it confusing, and Google tends to treat such a redirect as a missing page anyway. Redirect only to a page that answers the same question.',
  ),
  h2('Friday: check it and write down the date'),
  p(
    'Open every retired address and confirm that it lands where you meant, in one hop. Look for broken links in your menus and old newsletters. Then record the day, along with the last three months of clicks and inquiries, so that you have something to compare against.',
  ),
  p(
    'Expect some wobble for a few weeks while pages are crawled again. Judge the result after three months, and by inquiries first. Total visits can fall while business rises, because the visitors you lost were never going to buy.',
  ),
  p(
    'Last, look at the question column once more. Whatever customers keep asking that is not on it is your writing plan for the year. If your site runs to thousands of pages, the method is the same, and our [search team](/services/seo) can do the sorting with you.',
  ),
)
