import {page, section} from '../../builders/documents.ts'
import {link} from '../../builders/links.ts'
import {picture} from '../builders/picture.ts'
import {p} from '../../builders/text.ts'

export const contact = page(
  '/contact',
  {
    title: 'Contact',
    kind: 'general',
    purpose: 'ContactPage',
    summary: 'Write, call or visit. A person replies to every message within 24 business hours.',
    seo: {
      title: 'Contact {company} | Get in Touch',
      keywords: ['Contact Us', 'Get in Touch', 'Support', 'Business Inquiry'],
    },
  },

  section('contactForm', {
    tone: 'tinted',
    eyebrow: 'Contact',
    heading: 'Tell us what',
    highlight: 'is on your mind',
    intro:
      'A project, a question or a site that has stopped working. A person replies within 24 business hours.',
    formTitle: 'Send Us a Message',
    buttonLabel: 'Send Message',
    image: picture('hero-contact.webp'),
  }),

  section('contactDetails', {
    anchor: 'details',
    eyebrow: 'Contact details',
    heading: 'Call, write',
    highlight: 'or drop in',
    intro: 'Visitors are welcome. Tell us that you are coming, and the coffee will be ready.',
    showMap: true,
    image: picture('map.webp'),
  }),

  section('faq', {
    tone: 'tinted',
    eyebrow: 'Questions',
    heading: 'Before',
    highlight: 'you write',
    items: [
      {
        question: 'How soon will I hear back?',
        answer: [
          p(
            'Within 24 business hours, and usually the same day. The reply comes from someone who could work on your project, not from a sales desk.',
          ),
        ],
      },
      {
        question: 'What should I put in my message?',
        answer: [
          p(
            'What your business does, what is not working and any date you have to meet. A link to your current site helps. You do not need a brief or a budget yet.',
          ),
        ],
      },
      {
        question: 'Do you work with clients in other time zones?',
        answer: [
          p(
            'Yes. Most of our projects run by video, with one fixed call a week at an hour that suits both sides.',
          ),
        ],
      },
      {
        question: 'I am a client and something is down. What do I do?',
        answer: [
          p(
            'Call [{phone}](tel:{phone}) instead of writing. Critical problems get an engineer within 30 minutes under our [Service Level Agreement](/sla).',
          ),
        ],
      },
    ],
  }),

  section('callToAction', {
    heading: 'Would you rather',
    highlight: 'talk it through?',
    intro: 'Pick a free half hour with a senior consultant, by video or phone.',
    buttons: [link('Book a Free Consultation', '/consultation')],
    image: picture('frond.webp'),
  }),
)
