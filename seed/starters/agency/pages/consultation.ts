import {page, section} from '../../builders/documents.ts'
import {link} from '../../builders/links.ts'
import {quotesFrom} from '../builders/clients.ts'
import {growing, picture} from '../builders/picture.ts'
import {p} from '../../builders/text.ts'

export const consultation = page(
  '/consultation',
  {
    title: 'Book a Free Consultation',
    kind: 'general',
    summary:
      'Thirty minutes with a senior consultant, by video or phone. Free, with no obligation.',
    seo: {keywords: ['free consultation', 'project scoping', 'technology advice']},
  },

  section('consultationForm', {
    tone: 'tinted',
    eyebrow: 'A 30-minute video or phone consultation',
    heading: 'Book Your Free',
    highlight: 'Consultation',
    intro:
      'Bring the problem. We will bring a senior consultant and a straight answer on cost and timing.',
    formTitle: 'Schedule Your Free 30-Minute Consultation',
    buttonLabel: 'Book Consultation',
    buttonNote: 'Free, with no obligation',
    pointsTitle: "What's Included",
    points: [
      'Needs assessment and project scoping',
      'Technology recommendations tailored to your business',
      'A high-level solution architecture overview',
      'Q&A with our tech experts',
    ],
    quote:
      'I read every request the night before, so we can skip the small talk and start on your problem.',
    host: {_ref: 'team-imani'},
    image: picture('frond-sun.webp'),
  }),

  section('process', {
    eyebrow: 'How It Works',
    heading: 'What happens',
    highlight: 'after you book',
    items: growing([
      {
        when: 'Today',
        title: 'Schedule the call',
        text: 'Pick a time above. It takes about a minute.',
      },
      {
        when: 'Within a business day',
        title: 'Get confirmation',
        text: 'An email arrives with the meeting details and a calendar invite.',
      },
      {
        when: 'On the day',
        title: 'Have your consultation',
        text: 'Thirty minutes with a senior consultant, by video or phone.',
      },
      {
        when: 'Two days later',
        title: 'Get our follow-up',
        text: 'A personalized action plan and, if it fits, a proposal.',
      },
    ]),
  }),

  section('testimonials', {
    tone: 'tinted',
    eyebrow: 'Clients',
    heading: 'It started',
    highlight: 'with one call',
    quotes: quotesFrom('loom-and-larch', 'marlow-and-finch'),
  }),

  section('faq', {
    eyebrow: 'Questions',
    heading: 'About',
    highlight: 'the call',
    items: [
      {
        question: 'Is the consultation really free?',
        answer: [p('Yes. It lasts 30 minutes, costs nothing and carries no obligation.')],
      },
      {
        question: 'How should I prepare?',
        answer: [
          p(
            'Note the one thing that you most want to change, and any deadline or budget that you already know. If you have a site, an app or a spreadsheet that shows the problem, have it open.',
          ),
        ],
      },
      {
        question: 'Who will I meet?',
        answer: [
          p(
            'A senior consultant who has built projects like yours, and who stays on yours if you go ahead.',
          ),
        ],
      },
      {
        question: 'What happens afterwards?',
        answer: [
          p(
            'We send a summary of what we discussed and what we would do first. If we are the right fit, a proposal with a fixed price comes with it.',
          ),
        ],
      },
    ],
  }),

  section('callToAction', {
    heading: 'No time that suits?',
    highlight: 'Ask for another',
    intro: 'We answer the phone {hours}, and email within 24 business hours.',
    buttons: [link('Call Us', 'tel:{phone}'), link('Email Us', 'mailto:{email}')],
    image: picture('frond.webp'),
  }),
)
