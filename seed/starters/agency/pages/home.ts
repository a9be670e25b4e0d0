import {page, section} from '../../builders/documents.ts'
import {link} from '../../builders/links.ts'
import {quotesFrom} from '../builders/clients.ts'
import {growing, picture} from '../builders/picture.ts'
import {p} from '../../builders/text.ts'
import {allServices, closingInvitation} from '../shared-sections.ts'

const customer = (text: string) => ({from: 'customer' as const, text})
const agent = (text: string) => ({from: 'agent' as const, text})
const action = (text: string) => ({from: 'action' as const, text})

export const home = page(
  '/',
  {
    title: 'Home',
    kind: 'general',
    summary: 'Websites, apps and AI agents, built by senior people for a fixed price.',
    seo: {
      title: 'Websites, apps and AI agents | {company}',
      description:
        'We build the site that gets you found and the AI agents that answer, book and sell all night. Fixed prices, senior people and a free first consultation.',
      keywords: [
        'AI-integrated websites',
        'custom software',
        'client portals',
        'free consultation',
      ],
    },
  },

  section('hero', {
    tone: 'dark',
    layout: 'banner',
    eyebrow: 'Websites, apps and AI agents',
    heading: 'Build Smarter.\nSell Faster.',
    highlight: 'Grow Easier.',
    intro:
      'We design and build the site that gets you found, and the AI agents that answer, book and sell all night.',
    buttons: [
      link('Book a Free Consultation', '/consultation'),
      link('Explore Services', '/services'),
    ],
    image: picture('hero.webp'),
  }),

  section('logos', {
    tone: 'dark',
    layout: 'strip',
    heading: 'Trusted on 150+ projects in 15+ industries',
    items: [
      {icon: 'sailboat', title: 'Harbor Lane'},
      {icon: 'tree-pine', title: 'Loom & Larch'},
      {icon: 'bird', title: 'Tern Health'},
      {icon: 'waves', title: 'Saltmarsh Inn'},
      {icon: 'feather', title: 'Quillon'},
      {icon: 'shield-half', title: 'Oakhaven'},
    ],
  }),

  section('cards', {
    layout: 'columns',
    eyebrow: 'Why {company}',
    heading: 'An agency that works',
    highlight: 'like part of your team',
    intro: 'Four promises, written into every contract we sign. Hold us to them.',
    items: [
      {
        icon: 'sparkles',
        title: 'AI where it pays',
        text: 'We automate the dull, costly work first, and show you the numbers before we start.',
      },
      {
        icon: 'users',
        title: 'Senior hands only',
        text: 'The people you meet on the first call are the people who design and write it.',
      },
      {
        icon: 'receipt-text',
        title: 'A fixed price',
        text: 'One number, agreed up front. If we misjudge the work, the cost is ours.',
      },
      {
        icon: 'key-round',
        title: 'Yours to keep',
        text: 'Code, content and accounts are in your name from the first day.',
      },
    ],
  }),

  allServices.use,

  section('mediaAndText', {
    tone: 'tinted',
    sample: true,
    side: 'left',
    eyebrow: 'About us',
    heading: 'A small studio',
    highlight: 'with a long memory',
    body: [
      p(
        'We started in 2020 with two people and one rule: whoever scopes the work, builds the work. There are more of us now. The rule has not changed.',
      ),
    ],
    items: [
      {figure: '150+', title: 'projects shipped'},
      {figure: '98%', title: 'client satisfaction'},
      {figure: '2', title: 'studios'},
    ],
    link: link('Meet the team', '/about#team'),
    image: picture('workspace.webp'),
  }),

  section('agentDemos', {
    tone: 'dark',
    anchor: 'ai-agents',
    eyebrow: 'AI agents',
    heading: 'Every message answered,',
    highlight: 'even at 3 AM',
    intro:
      'Trained on your business and connected to your tools. Clients see 65% less manual support and 22% more leads in the first 30 days.',
    items: [
      {
        icon: 'phone-call',
        channel: 'call',
        title: 'Calling Agent',
        text: 'Picks up on the first ring, answers questions and books the appointment.',
        lines: [
          customer('Can I get a checkup next week?'),
          agent('Of course. Is Tuesday at 3:00 PM good?'),
          customer('That works. It’s under Sam Porter.'),
          agent('Thanks, Sam. Shall I text a reminder to this number?'),
          customer('Yes, please.'),
          action('Booked for Tuesday at 3:00 PM'),
        ],
      },
      {
        icon: 'message-circle',
        channel: 'chat',
        title: 'WhatsApp Agent',
        text: 'Handles orders, reminders and returns in the app customers already use.',
        lines: [
          customer('Where is my order?'),
          agent('Out for delivery. With you by 2 PM.'),
          customer('Oh no, I’m at work until 5.'),
          agent('The driver can leave it with a neighbor, or come back tomorrow.'),
          customer('Neighbor is fine. Number 16.'),
          action('Delivery note sent to the driver'),
        ],
      },
      {
        icon: 'send',
        channel: 'chat',
        title: 'Instagram & Messenger',
        text: 'Turns comments and DMs into sales while the interest is fresh.',
        lines: [
          customer('Does this come in green?'),
          agent('It does! Fern green linen, $68.'),
          customer('Any left in a medium?'),
          agent('Three. Want me to hold one for an hour?'),
          customer('Yes!!'),
          action('Shirt reserved, checkout link sent'),
        ],
      },
      {
        icon: 'mail',
        channel: 'mail',
        title: 'Email Agent',
        text: 'Sorts the inbox, drafts replies in your voice and flags what needs you.',
        lines: [
          customer('Could you send a quote for 40 seats?'),
          agent('Hi Dana, the quote is attached. I can hold this price until Friday.'),
          customer('Thanks. Is there a discount if we pay for two years?'),
          agent('That is a decision for Alex, your account manager. I have passed on our thread.'),
          action('Flagged for Alex, with a reply drafted'),
        ],
      },
      {
        icon: 'messages-square',
        channel: 'chat',
        title: 'Web Chat Agent',
        text: 'Answers from your own content and hands warm leads to your team.',
        lines: [
          customer('Do you work with clinics?'),
          agent('We do. Shall I find you 30 minutes?'),
          customer('Sure. We have three locations and one very busy phone.'),
          agent(
            'Then you should meet our Head of AI. Tuesday at 10:00 AM or Wednesday at 2:00 PM?',
          ),
          customer('Wednesday. I’m lee@example.com.'),
          action('Call booked, notes added to the CRM'),
        ],
      },
      {
        icon: 'workflow',
        channel: 'steps',
        title: 'Custom Workflow Agent',
        text: 'Moves work between your CRM, calendar and accounts without the retyping.',
        lines: [
          customer('We’ve signed. What happens next?'),
          action('Contract filed'),
          action('Invoice sent'),
          agent('Your invoice is on its way. Kickoff on Monday?'),
          customer('Monday at 10 suits us.'),
          action('Kickoff booked'),
        ],
      },
    ],
  }),

  section('cards', {
    anchor: 'industries',
    layout: 'index',
    eyebrow: 'Industries',
    heading: 'We already speak',
    highlight: 'your language',
    intro:
      'Each field has its own rules, tools and busy season. We come to the first call knowing yours.',
    link: link('Not listed? Talk to us', '/contact'),
    image: picture('street.webp'),
    pages: 'industry',
    // These two take the place of the card for the page that they link to.
    items: [
      {
        icon: 'scale',
        title: 'Legal Services',
        text: 'Client intake, documents and billing in one place.',
        link: link('Learn More', '/industries/service-providers'),
      },
      {
        icon: 'landmark',
        title: 'Finance & Insurance',
        text: 'Onboarding and claims with a full audit trail.',
        link: link('Learn More', '/industries/service-providers'),
      },
    ],
  }),

  section('testimonials', {
    tone: 'tinted',
    eyebrow: 'Clients',
    heading: 'What changed,',
    highlight: 'in their own words',
    quotes: quotesFrom('harbor-lane', 'loom-and-larch', 'tern-health'),
  }),

  section('process', {
    eyebrow: 'Process',
    heading: 'From first call',
    highlight: 'to full growth',
    intro: 'Three stages and a fixed price. Most projects are live in ten weeks.',
    items: growing([
      {
        when: 'Weeks 1-2',
        title: 'Discovery & Strategy',
        text: 'We learn how you win customers today, then agree on the one number this project has to move.',
      },
      {
        when: 'Weeks 3-9',
        title: 'Design & Development',
        text: 'You see working software every Friday, and steer it while changes are still cheap.',
      },
      {
        when: 'Week 10 onward',
        title: 'Launch & Optimization',
        text: 'We go live, watch how people really use it, and keep tuning until the number moves.',
      },
    ]),
  }),

  closingInvitation.use,
)
