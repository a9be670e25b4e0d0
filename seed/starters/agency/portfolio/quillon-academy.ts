import {caseStudy} from '../builders/articles.ts'
import {h2, p} from '../../builders/text.ts'

export const quillonAcademy = caseStudy(
  'quillon-academy',
  {
    title: 'Five hours a week, handed back to teachers',
    client: 'Quillon Academy',
    industry: 'Education',
    category: 'software',
    order: 10,
    summary:
      'One timetable and parent portal for 4,000 students, in place of spreadsheets, paper slips and reply-all email.',
    results: [
      {figure: '5 h/week', label: 'saved per teacher'},
      {figure: '4,000', label: 'students on one timetable'},
      {figure: '93%', label: 'of families signed in by week three'},
    ],
    technologies: ['React', 'Django', 'PostgreSQL', 'OR-Tools', 'Google Workspace SSO', 'Twilio'],
  },
  h2('Everything written down three times'),
  p(
    'A teacher at Quillon Academy took attendance on paper, typed it into a spreadsheet and then emailed the parents of anyone missing. Grades and trip permissions went the same way. The timetable lived in one enormous file, and a single room change could take a morning to untangle.',
  ),
  h2('One record, four views'),
  p(
    'We built a [portal](/services/software-development) in which each fact is entered once. Administrators plan the timetable, and clashes are flagged before it is published. Teachers mark attendance in a few taps. Students see today’s rooms. Parents see that their child has arrived, read the science grade and give consent for the museum trip.',
  ),
  p(
    'Each role sees only what it needs. We left the school’s accounting package alone, because it worked.',
  ),
  h2('Families did not fit our database'),
  p(
    'We had assumed one household for each student. The trial import showed us hundreds with two, along with grandparents who do the pickup and guardians who may see grades but not an address. We spent two of our sixteen weeks rebuilding permissions around each adult’s relationship to each child. The price was fixed, so that cost was ours.',
  ),
  h2('After one term'),
  p(
    'The head of school asked teachers to log their paperwork for two weeks before launch and again a term later. The difference was five hours a week each. Permission slips that took two weeks to come back now mostly arrive the same evening, and none has been through the wash.',
  ),
)
