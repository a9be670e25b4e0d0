import {caseStudy} from '../builders/articles.ts'
import {h2, p} from '../../builders/text.ts'

export const meridianTutors = caseStudy(
  'meridian-tutors',
  {
    title: 'Guides that turn into trial lessons',
    client: 'Meridian Tutors',
    industry: 'Education',
    category: 'seo',
    order: 15,
    summary:
      'A content strategy built on the questions parents ask, which replaced a weekly blog that few of them read.',
    results: [
      {figure: '3x', label: 'trials from search'},
      {figure: '#1', label: 'for its main search, up from #34'},
      {figure: '24', label: 'guides in place of 140 posts'},
    ],
    technologies: ['Search Console', 'Ahrefs', 'WordPress', 'Google Analytics'],
  },
  h2('Three years of posts, few lessons'),
  p(
    'The founder of Meridian Tutors had published an article nearly every week since its first term. There were 140 of them, including eleven on exam nerves that competed with one another. Together they brought a trickle of visitors, and almost nobody booked a trial lesson.',
  ),
  h2('Start from what parents ask'),
  p(
    'We read six months of inquiries and sorted the questions. Most came down to four subjects: algebra, fractions, planning for exams and what a tutor costs. Our [content strategy](/services/seo) gave each a thorough guide, with shorter ones around it, all linked to the main tutoring page.',
  ),
  p(
    'The tutors supplied worked examples and the mistakes they see most, and we edited. A [content audit](/blog/content-audit) decided which old posts to merge, redirect or remove. Twenty-four pages were left.',
  ),
  h2('Our most popular page sold nothing'),
  p(
    'The algebra guide took off first, and produced no bookings at all. Its readers were students stuck on their homework, and students do not hire tutors. The quiet page about prices, which the founder had been reluctant to publish, led to more trials than any other. We kept the algebra guide for the links it earns, and wrote the next six for parents.',
  ),
  h2('Less writing, more students'),
  p(
    'Nine months in, search brings three times as many trial lessons, and the tutoring page has climbed from 34th place to first. The founder now publishes once a month and teaches on the other three Fridays.',
  ),
)
