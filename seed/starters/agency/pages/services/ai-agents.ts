import {page, section} from '../../../builders/documents.ts'
import {link} from '../../../builders/links.ts'
import {quotesFrom} from '../../builders/clients.ts'
import {growing, picture} from '../../builders/picture.ts'
import {p} from '../../../builders/text.ts'

export const aiAgents = page(
  '/services/ai-agents',
  {
    title: 'Custom AI Agents',
    kind: 'service',
    order: 4,
    icon: 'bot',
    summary: 'Agents that answer, qualify and book at any hour.',
    image: picture('chat.webp'),
    seo: {
      description:
        'Custom AI agents for calls, WhatsApp, Instagram, Messenger, email, web chat and back-office workflows. Connected to your tools and live in 4-6 weeks.',
      keywords: [
        'AI calling agent',
        'WhatsApp agent',
        'chatbot development',
        'email agent',
        'workflow automation',
      ],
    },
  },

  section('hero', {
    layout: 'stage',
    heading: 'Every message answered,',
    highlight: 'even at 3 AM',
    intro:
      'Trained on your business and connected to your tools. Clients see 65% less manual support and 22% more leads in the first 30 days.',
    buttons: [link('Build Your AI Agent', '/consultation'), link('See Use Cases', '#use-cases')],
    image: picture('hero-ai-agents.webp'),
  }),

  section('cards', {
    tone: 'dark',
    layout: 'columns',
    eyebrow: 'Channels',
    heading: 'One memory,',
    highlight: 'six ways to reach it',
    intro: 'A customer who calls on Monday and writes on Tuesday never has to start again.',
    items: [
      {
        icon: 'phone-call',
        title: 'Calling Agent',
        text: 'Picks up on the first ring, answers questions and books the appointment.',
      },
      {
        icon: 'message-circle',
        title: 'WhatsApp Agent',
        text: 'Handles orders, reminders and returns in the app customers already use.',
      },
      {
        icon: 'send',
        title: 'Instagram & Messenger Agent',
        text: 'Turns comments and DMs into sales while the interest is fresh.',
      },
      {
        icon: 'mail',
        title: 'Email Agent',
        text: 'Sorts the inbox, drafts replies in your voice and flags what needs you.',
      },
      {
        icon: 'messages-square',
        title: 'Web Chat Agent',
        text: 'Answers from your own content and hands warm leads to your team.',
      },
      {
        icon: 'workflow',
        title: 'Custom Workflow Agent',
        text: 'Moves work between your CRM, calendar and accounts without the retyping.',
      },
    ],
  }),

  section('cards', {
    anchor: 'use-cases',
    layout: 'index',
    eyebrow: 'Use cases',
    heading: 'Jobs an agent',
    highlight: 'can take tonight',
    intro: 'We start with the request that your team answers most often, and automate only that.',
    image: picture('street.webp'),
    items: [
      {
        icon: 'heart-pulse',
        title: 'Clinics',
        text: 'One practice books 1,200+ appointments a month by phone, with nobody on hold.',
      },
      {
        icon: 'house',
        title: 'Real Estate',
        text: 'Asks about budget and dates, then offers the viewings that fit.',
      },
      {
        icon: 'shopping-bag',
        title: 'Ecommerce',
        text: 'Finds the parcel, starts the return and suggests the right size.',
      },
      {
        icon: 'bed-double',
        title: 'Hotels',
        text: 'Extends a stay, takes the payment and tells housekeeping.',
      },
      {
        icon: 'graduation-cap',
        title: 'Schools',
        text: 'Walks parents through admissions in their own language.',
      },
      {
        icon: 'landmark',
        title: 'Insurance',
        text: 'Reads each claim, asks for what is missing and routes the hard ones.',
      },
    ],
  }),

  section('mediaAndText', {
    eyebrow: 'Safeguards',
    heading: 'It knows when',
    highlight: 'to fetch a person',
    body: [
      p(
        'An agent answers from your documents and acts within limits that you set. A refund over your threshold, a medical question or an upset customer goes to your team with the conversation attached.',
      ),
      p(
        'It always says that it is an AI. Every reply and action is logged, and one switch turns it off.',
      ),
    ],
    link: link('When an agent should hand over', '/blog/when-an-ai-agent-should-hand-over'),
    image: picture('workflow.webp'),
    side: 'right',
  }),

  section('process', {
    tone: 'tinted',
    eyebrow: 'Process',
    heading: 'Six steps,',
    highlight: 'four to six weeks',
    intro: 'No agent speaks to a customer until it has passed a test made from your own inbox.',
    items: growing([
      {
        when: 'Week 1',
        title: 'Listen',
        text: 'We read a month of calls and messages and count what people ask.',
      },
      {
        when: 'Week 1',
        title: 'Limit',
        text: 'Together we write down what it may do, and when it fetches a person.',
      },
      {
        when: 'Weeks 2-3',
        title: 'Connect',
        text: 'It gets your calendar, your prices and your customer records.',
      },
      {
        when: 'Week 4',
        title: 'Rehearse',
        text: 'We replay 200 real conversations, and your team marks the answers.',
      },
      {
        when: 'Week 5',
        title: 'Pilot',
        text: 'It takes evenings first, while we read every transcript.',
      },
      {
        when: 'Week 6',
        title: 'Launch',
        text: 'It goes full time, and you get a report each Monday.',
      },
    ]),
  }),

  section('technologies', {
    eyebrow: 'Technology',
    heading: 'The model can change.',
    highlight: 'Your agent stays.',
    intro: 'We test several models on your conversations and use the cheapest one that passes.',
    items: [
      {icon: 'brain', title: 'Language models', tags: ['Claude', 'GPT', 'Gemini', 'Llama']},
      {
        icon: 'phone-call',
        title: 'Voice and messaging',
        tags: ['Twilio', 'Deepgram', 'WhatsApp Business', 'Messenger Platform'],
      },
      {
        icon: 'database',
        title: 'Knowledge',
        tags: ['PostgreSQL', 'pgvector', 'Google Drive', 'Notion'],
      },
      {
        icon: 'plug',
        title: 'Your tools',
        tags: ['HubSpot', 'Salesforce', 'Zendesk', 'Google Calendar', 'Stripe'],
      },
    ],
  }),

  section('projects', {
    eyebrow: 'Case studies',
    heading: 'Agents already',
    highlight: 'on the job',
    intro: 'They book checkups, sort claims and qualify tenants. Each began with a single task.',
    link: link('View All Case Studies', '/portfolio'),
    caseStudies: {category: 'ai'},
  }),

  section('testimonials', {
    tone: 'tinted',
    eyebrow: 'Clients',
    heading: 'Fuller calendars,',
    highlight: 'quieter phones',
    quotes: quotesFrom('northgate-dental', 'oakhaven-mutual', 'keystone-lettings'),
  }),

  section('faq', {
    anchor: 'faq',
    eyebrow: 'Questions',
    heading: 'Good things',
    highlight: 'to ask us',
    intro: 'Something else on your mind? We reply within 24 business hours.',
    link: link('{email}', 'mailto:{email}'),
    items: [
      {
        question: 'How long does it take to launch an AI agent?',
        answer: [
          p(
            'Most agents go live in 4-6 weeks. A simple chatbot takes about 2 weeks; one that works across several of your systems takes 8-12.',
          ),
        ],
      },
      {
        question: 'Will it work with the tools we already use?',
        answer: [
          p('Usually, yes. If a tool has an API or can send an email, an agent can work with it.'),
        ],
      },
      {
        question: 'What happens when it does not know the answer?',
        answer: [p('It says so and passes the whole conversation to a person on your team.')],
      },
      {
        question: 'Who owns the code and the data?',
        answer: [p('You do. Everything is in your accounts from the first day.')],
      },
      {
        question: 'What does support cost after launch?',
        answer: [
          p(
            'The first ninety days are included. After that you choose a monthly plan under our [Service Level Agreement](/sla).',
          ),
        ],
      },
    ],
  }),

  section('callToAction', {
    heading: 'Which question are you',
    highlight: 'tired of answering?',
    intro:
      'Bring it to a free 30-minute call. We will tell you whether an agent can take it, and what that would cost.',
    buttons: [
      link('Build Your AI Agent', '/consultation'),
      link('View All Case Studies', '/portfolio'),
    ],
    image: picture('frond.webp'),
  }),
)
