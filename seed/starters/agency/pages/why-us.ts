import {page, section} from '../../builders/documents.ts'
import {link} from '../../builders/links.ts'
import {quotesFrom} from '../builders/clients.ts'
import {growing, picture} from '../builders/picture.ts'
import {table} from '../../builders/text.ts'

export const whyUs = page(
  '/why-us',
  {
    title: 'Why Choose Us',
    menuLabel: 'Why Us',
    kind: 'general',
    purpose: 'AboutPage',
    summary: 'What we put in writing, and how that compares with a large agency or a freelancer.',
    seo: {
      description:
        'A fixed price, senior people and a demo every Friday. See how we compare with a large agency or a freelancer, and why 98% of clients are satisfied.',
      keywords: [
        'fixed-price agency',
        'agency or freelancer',
        'choosing a digital agency',
        'client satisfaction',
      ],
    },
  },

  section('hero', {
    layout: 'stage',
    eyebrow: 'Why choose us',
    heading: 'Every agency promises.',
    highlight: 'We sign ours.',
    intro:
      'The price, the launch date and the names of the people doing the work are all on page one of your contract.',
    buttons: [
      link('Book a Free Consultation', '/consultation'),
      link('Explore Services', '/services'),
    ],
    image: picture('hero-why-us.webp'),
  }),

  section('stats', {
    tone: 'dark',
    eyebrow: 'Track record',
    heading: 'The count',
    highlight: 'since 2020',
    items: [
      {figure: '98%', title: 'Client satisfaction', text: 'From our end-of-project survey'},
      {figure: '150+', title: 'Projects shipped', text: 'Sites, apps, portals and agents'},
      {figure: '50+', title: 'Experts on call', text: 'Staff and long-term partners'},
      {figure: '15+', title: 'Industries served', text: 'From clinics to coastal inns'},
    ],
  }),

  section('cards', {
    layout: 'index',
    eyebrow: 'Core advantages',
    heading: 'Six risks',
    highlight: 'we take off your desk',
    intro:
      'Many clients come to us after a project that went badly. We built the studio around what they told us.',
    image: picture('street.webp'),
    items: [
      {
        icon: 'receipt-text',
        title: 'No surprise invoices',
        text: 'If the agreed work takes longer than we thought, we pay for the extra weeks.',
      },
      {
        icon: 'user-check',
        title: 'No switch after signing',
        text: 'Your lead is named in the contract and stays through launch.',
      },
      {
        icon: 'calendar-check',
        title: 'No months of silence',
        text: 'Each Friday you get a link to working software that you can try.',
      },
      {
        icon: 'bot',
        title: 'No AI for show',
        text: 'We estimate the hours an agent would save. If it will not pay, we say so.',
      },
      {
        icon: 'key-round',
        title: 'No lock-in',
        text: 'The code sits in your account, with notes for whoever works on it next.',
      },
      {
        icon: 'life-buoy',
        title: 'No vanishing at launch',
        text: 'Ninety days of fixes come with every project, at no charge.',
      },
    ],
  }),

  section('comparison', {
    tone: 'tinted',
    eyebrow: 'Comparison',
    heading: 'Your three options,',
    highlight: 'side by side',
    intro:
      'For a five-page site, hire a good freelancer. For a rollout in thirty countries, hire a large agency. We are for the work in between.',
    table: table(
      'How we compare with a large agency and a freelancer',
      'Topic | {company} | Large agency | Freelancer',
      'Price | Fixed before we start | Hourly, with change fees | Hourly or by the day',
      'Who does the work | The seniors you met | Whoever is available | One person',
      'Time to launch | 4 to 16 weeks | 4 to 9 months | When they are free',
      'Progress | A demo every Friday | A monthly report | When you ask',
      'AI agents | Built and run in-house | Subcontracted | Rarely offered',
      'Critical support | 30-minute response | Next business day | Best effort',
    ),
  }),

  section('process', {
    eyebrow: 'How we work',
    heading: 'Four steps,',
    highlight: 'and two are free',
    intro: 'You know the scope, the date and the price before you owe us anything.',
    items: growing([
      {
        when: '30 minutes',
        title: 'Talk',
        text: 'A senior consultant hears the problem and tells you whether we are the right fit.',
      },
      {
        when: 'Within a week',
        title: 'Propose',
        text: 'You get a written plan with one price. Take it to other agencies if you like.',
      },
      {
        when: '4-16 weeks',
        title: 'Build',
        text: 'An agent takes 4-6 weeks, a website 10, an app 14 and custom software 16.',
      },
      {
        when: '90 days',
        title: 'Stand by it',
        text: 'We train your team, fix what turns up and report on the number we agreed to move.',
      },
    ]),
  }),

  section('testimonials', {
    tone: 'tinted',
    eyebrow: 'References',
    heading: 'From clients who',
    highlight: 'checked our work',
    quotes: quotesFrom('marlow-and-finch', 'oakhaven-mutual', 'juniper-goods'),
  }),

  section('logos', {
    layout: 'strip',
    heading: 'Clients who will take your call',
    items: [
      {icon: 'truck', title: 'Ridgeline Freight'},
      {icon: 'scale', title: 'Marlow & Finch'},
      {icon: 'shield-half', title: 'Oakhaven'},
      {icon: 'leaf', title: 'Juniper Goods'},
      {icon: 'coffee', title: 'Copper Kettle'},
      {icon: 'compass', title: 'Trailhead Tours'},
    ],
  }),

  section('logos', {
    layout: 'badges',
    heading: 'Awards and recognition',
    items: [
      {icon: 'trophy', title: 'Studio of the Year', text: 'Tidewater Digital Awards, 2024'},
      {icon: 'award', title: 'Best Use of AI in Service', text: 'Lantern Technology Prize, 2024'},
      {icon: 'accessibility', title: 'Accessible Design Honor', text: 'Open Door Web Guild, 2023'},
    ],
  }),

  section('latestPosts', {
    eyebrow: 'From the blog',
    heading: 'Read how we think',
    highlight: 'before you hire us',
    link: link('All articles', '/blog'),
    posts: {limit: 3},
  }),

  section('contactDetails', {
    eyebrow: 'Contact',
    heading: 'Ask us',
    highlight: 'for a reference',
    intro: 'Tell us your field and we will introduce you to a client in it.',
    showMap: false,
  }),

  section('callToAction', {
    heading: 'Bring us your',
    highlight: 'hardest question',
    intro:
      'Or bring another agency’s quote. In 30 free minutes we will tell you what it covers and what it leaves out.',
    buttons: [link('Book a Free Consultation', '/consultation'), link('Contact Us', '/contact')],
    image: picture('frond.webp'),
  }),
)
