import {page, section} from '../../../builders/documents.ts'
import {link} from '../../../builders/links.ts'
import {quotesFrom} from '../../builders/clients.ts'
import {picture} from '../../builders/picture.ts'

export const education = page(
  '/industries/education',
  {
    title: 'Education',
    kind: 'industry',
    order: 4,
    icon: 'graduation-cap',
    summary: 'Learning platforms for students, staff and parents.',
    image: picture('hero-education.webp'),
    seo: {
      description:
        'Learning platforms, parent portals and admissions tools for schools, colleges and tutors. One academy saved each teacher five hours a week.',
      keywords: [
        'education software',
        'LMS development',
        'parent portal',
        'school website',
        'online courses',
      ],
    },
  },

  section('hero', {
    layout: 'stage',
    heading: 'Let teachers',
    highlight: 'get back to teaching',
    intro:
      'Attendance, schedules and notes home take hours that belong to students. The portal we built for Quillon Academy returns five of them to each teacher, every week.',
    buttons: [
      link('Book a Free Consultation', '/consultation'),
      link('View Our Work', '/portfolio'),
    ],
    image: picture('hero-education.webp'),
  }),

  section('cards', {
    layout: 'index',
    eyebrow: 'Who we help',
    heading: 'One classroom',
    highlight: 'or a whole campus',
    intro:
      'We plan around your calendar: build in spring, train in summer, open before the first bell.',
    items: [
      {
        icon: 'book-open',
        title: 'K-12 Schools',
        text: 'One place for families to look, in place of five apps and a backpack.',
      },
      {
        icon: 'landmark',
        title: 'Colleges and Universities',
        text: 'A clear path from a program page to a finished application.',
      },
      {
        icon: 'users',
        title: 'Tutoring Centers',
        text: 'Trial lessons, tutor matching and billing that runs itself.',
      },
      {
        icon: 'video',
        title: 'Course Creators',
        text: 'Your own school online, with no marketplace taking a share.',
      },
      {
        icon: 'briefcase',
        title: 'Workplace Trainers',
        text: 'Proof of who has passed what, ready for the auditor.',
      },
    ],
  }),

  section('cards', {
    tone: 'tinted',
    layout: 'columns',
    eyebrow: 'Services',
    heading: 'From open house',
    highlight: 'to graduation',
    items: [
      {
        icon: 'app-window',
        title: 'School Websites',
        text: 'Tuition, dates and directions are one tap from the home page.',
      },
      {
        icon: 'search',
        title: 'Enrollment Marketing',
        text: 'Helpful guides that meet parents at the question they searched for.',
      },
      {
        icon: 'file-pen-line',
        title: 'Online Admissions',
        text: 'Applications that save as you go and chase missing transcripts.',
      },
      {
        icon: 'graduation-cap',
        title: 'Learning Platforms',
        text: 'An LMS arranged around your curriculum and your grading scale.',
      },
      {
        icon: 'users',
        title: 'Student and Parent Portals',
        text: 'Schedules, grades, fees and permission slips under one sign-in.',
      },
      {
        icon: 'video',
        title: 'Virtual Classrooms',
        text: 'Live lessons with captions, recorded for whoever was out sick.',
      },
      {
        icon: 'smartphone',
        title: 'Study Apps',
        text: 'Short practice sessions that download for the bus ride.',
      },
      {
        icon: 'bot',
        title: 'AI Study Helpers',
        text: 'They give hints from your materials and leave the answer to the student.',
      },
    ],
  }),

  section('projects', {
    eyebrow: 'Portfolio',
    heading: 'We like to',
    highlight: 'show our work',
    items: [
      {
        client: 'Quillon Academy, for teachers and parents',
        title: 'One schedule for 4,000 students',
        text: 'A change made in the office reaches the classroom and the parent’s phone together.',
        tags: ['Timetable', 'Parent portal', 'Role-based access'],
        image: picture('case-quillon-academy.webp'),
        link: link('View Case Study', '/portfolio/quillon-academy'),
      },
      {
        client: 'Meridian Tutors, for students and families',
        title: 'Guides that fill trial lessons',
        text: 'A content plan built on the questions parents ask tripled the trial lessons that come from search.',
        tags: ['Content strategy', 'Study guides', 'Trial lessons'],
        image: picture('case-meridian-tutors.webp'),
        link: link('View Case Study', '/portfolio/meridian-tutors'),
      },
      {
        client: 'Kestrel Trade College, for adult learners',
        title: 'Night school around shift work',
        text: 'Apprentices swap a workshop slot online and catch up on theory by phone. Completion rose from 64% to 81%.',
        tags: ['Class booking', 'Offline lessons', 'Certificates'],
        image: picture('calendar.webp'),
        link: link('View Case Study', '/portfolio'),
      },
    ],
    sample: true,
  }),

  section('cards', {
    tone: 'dark',
    layout: 'columns',
    eyebrow: 'Features',
    heading: 'Easy enough for',
    highlight: 'a substitute’s first day',
    intro:
      'We test on the oldest laptop in the building, with the teacher who least wants a new system.',
    items: [
      {
        icon: 'key-round',
        title: 'Role-based access',
        text: 'Admins, teachers, students and parents each see only what is theirs.',
      },
      {
        icon: 'chart-line',
        title: 'Progress tracking',
        text: 'A slipping grade shows up in week three, while there is time to help.',
      },
      {
        icon: 'list-checks',
        title: 'Quizzes that grade themselves',
        text: 'Scores go to the gradebook. Essays still go to the teacher.',
      },
      {
        icon: 'languages',
        title: 'Messages in the home language',
        text: 'Write a notice once, and each family reads it in their own.',
      },
      {
        icon: 'accessibility',
        title: 'Accessible lessons',
        text: 'Captions, keyboard control and extra time for those who need it.',
      },
      {
        icon: 'shield-check',
        title: 'Student privacy',
        text: 'Designed for FERPA and COPPA. Student work never trains a model.',
      },
    ],
  }),

  section('technologies', {
    eyebrow: 'Technology',
    heading: 'Plays well',
    highlight: 'with others',
    intro: 'Rosters come from your student information system, so nobody types a class list twice.',
    items: [
      {
        icon: 'book-open',
        title: 'Learning systems',
        tags: ['Canvas', 'Moodle', 'Google Classroom'],
      },
      {icon: 'users', title: 'Rosters and sign-in', tags: ['PowerSchool', 'Clever', 'ClassLink']},
      {icon: 'puzzle', title: 'Standards', tags: ['LTI 1.3', 'OneRoster', 'SCORM', 'xAPI']},
      {icon: 'video', title: 'Video', tags: ['Zoom', 'Microsoft Teams', 'Mux']},
      {
        icon: 'code',
        title: 'Web and mobile',
        tags: ['React', 'React Native', 'Node.js', 'PostgreSQL'],
      },
    ],
  }),

  section('testimonials', {
    tone: 'tinted',
    eyebrow: 'Clients',
    heading: 'Our own',
    highlight: 'report card',
    quotes: quotesFrom('quillon-academy', 'meridian-tutors'),
  }),

  section('callToAction', {
    heading: 'Be ready',
    highlight: 'for next semester',
    intro:
      'Name your first day of class and we will plan backward from it. The call is free and fits inside a planning period.',
    buttons: [link('Book a Free Consultation', '/consultation'), link('Contact Us', '/contact')],
    image: picture('frond.webp'),
  }),
)
