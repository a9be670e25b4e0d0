import {post} from '../builders/articles.ts'
import {refer} from '../../builders/links.ts'
import {picture} from '../builders/picture.ts'
import {bullets, code, h2, h3, note, numbered, p, quote, table} from '../../builders/text.ts'
import {authors} from './authors.ts'
import {categories} from './categories.ts'

export const backupsYouHaveTested = post(
  'backups-you-have-tested',
  {
    title: 'The only backups are the ones you have tested',
    excerpt:
      'A green check mark says that a job ran. It does not say that you can get your business back. This one-hour drill does.',
    mainImage: picture('post-backups.webp'),
    author: {_ref: authors.felix._id},
    categories: refer(categories.tech),
    publishedAt: '2025-01-21T14:00:00Z',
  },
  p(
    'When we take over a website, the first thing I do is restore its backup. One shop had received a “backup complete” email every night for two years. The files were all there, neatly dated. They held the theme and the product photographs, and not one order, because the database had moved and nobody had told the backup.',
  ),
  p(
    'Nothing had gone wrong yet, so the fix took twenty minutes. Here is how to find your own gap on an equally quiet day.',
  ),
  h2('Start with two numbers'),
  p(
    '**How much work can you afford to lose?** With a nightly backup, a failure at 5 PM takes the whole day’s orders with it. Engineers call this limit the recovery point objective.',
  ),
  p(
    '**How long can you afford to be down?** Count from the failure to the first customer served, including the time it takes to find the password. This is the recovery time objective. Both are business decisions, so the owner should make them.',
  ),
  table(
    'Starting points that we suggest',
    'System | Most you can lose | Back within | Method',
    'Marketing site | A day | A day | Nightly copy',
    'Client portal | An hour | 4 hours | Hourly snapshots',
    'Shop or bookings | 5 minutes | An hour | Continuous database log backup',
  ),
  h2('Keep copies that cannot fail together'),
  p(
    'The old rule still holds: three copies of your data, on two kinds of storage, with one somewhere else. Today, “somewhere else” should mean another provider and another login. A backup kept in your hosting account disappears with that account.',
  ),
  p(
    'Make one copy impossible to change or delete for a set period. Storage services call this object lock or immutability, and it is what saves you when an intruder has your administrator’s password. Keep some history too. We hold 30 daily copies and 12 monthly ones, because damage is often noticed weeks late.',
  ),
  note(
    'Syncing is not a backup',
    'A mirrored disk or a synced folder faithfully copies your mistakes. Delete a file in one place and it goes from the other. You need older versions that stay as they were.',
  ),
  h3('What gets left out'),
  ...bullets(
    'Uploaded files, which usually live apart from the database.',
    'Settings and secret keys, including the key that decrypts the backup.',
    'Your domain’s DNS records.',
    'Data in subscription tools. The vendor protects against its own failures, but may not undo yours.',
  ),
  h2('The one-hour drill'),
  ...numbered(
    '**Pick someone who did not set it up.** Give them only the written instructions.',
    '**Start a clock,** and pretend that the live server and its account are gone.',
    '**Prepare an empty, private test server.** Switch off its email, payments and scheduled jobs, or it may bill real customers again.',
    '**Restore the latest off-site copy** onto it. Never practice on the live system.',
    '**Use it.** Sign in, find yesterday’s last order and open an uploaded file.',
    '**Stop the clock.** Compare the result with your two numbers, correct the instructions and erase the test copy.',
  ),
  h3('For whoever does the typing'),
  p(
    'With a PostgreSQL dump in the custom format, the heart of the drill is three commands on the test server. The last one prints the number of orders and the time of the newest.',
  ),
  code(
    'bash',
    'createdb restore_drill',
    'pg_restore --exit-on-error --no-owner --no-acl \\',
    '  --dbname=restore_drill nightly.dump',
    "psql restore_drill -c 'SELECT count(*), max(created_at) FROM orders'",
  ),
  p(
    'If the newest order is from last spring, you have just learned something very valuable at no cost.',
  ),
  h2('Make silence set off the alarm'),
  p(
    'Most backup jobs send a message when they fail. A job that has stopped running sends nothing at all, which looks exactly like success. Turn it around: have the job check in with a monitor each time it finishes, and have the monitor alert a person when a check-in is missed. Add a warning for any backup that is much smaller than the one before.',
  ),
  p(
    'Repeat the drill every quarter, and after any change of host. If someone else looks after your systems, you do not need to follow the commands. Send them this:',
  ),
  quote(
    'On what date did you last restore our backup, how long did it take, and what did you check?',
  ),
  p(
    'A good answer has a date and a number of minutes in it. If yours does not, ask for a drill this month, or see how our [maintenance team](/services/maintenance) can run one for you.',
  ),
)
