import {page, section} from '../builders/documents.ts'
import {p} from '../builders/text.ts'

const clause = (title: string, ...paragraphs: string[]) => ({title, body: paragraphs.map(p)})

export const privacy = page(
  '/privacy',
  {title: 'Privacy policy', kind: 'legal'},

  section('hero', {tone: 'tinted', layout: 'cover', heading: 'Privacy', highlight: 'policy'}),

  section('legalClauses', {
    summary: 'This is an outline to fill in, and not yet a policy. Have the finished text checked.',
    items: [
      clause(
        'Who we are',
        'This site is run by {company}. **Fill in:** your legal name and address.',
      ),
      clause(
        'What we collect',
        'When you write to us, we keep your name, your email address, your message and the page that you came from.',
        'We count page views and messages as daily totals: by page, referring site, campaign, language and size of screen. This uses no cookie, and the totals hold nothing that tells you from anyone else. If your browser sends Global Privacy Control or Do Not Track, you are not counted.',
        '**Fill in:** anything else, such as bookings, a newsletter or analytics.',
      ),
      clause('Why we collect it', '**Fill in:** each purpose, and the legal ground for it.'),
      clause('Who else sees it', '**Fill in:** the firms that host this site and carry its mail.'),
      clause('How long we keep it', '**Fill in:** a period, or how you decide on one.'),
      clause(
        'Your rights',
        'To see, correct or erase what we hold about you, write to [{email}](mailto:{email}).',
        '**Fill in:** the authority that takes complaints where you are.',
      ),
    ],
  }),
)
