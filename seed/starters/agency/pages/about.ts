import {page, section} from '../../builders/documents.ts'
import {link} from '../../builders/links.ts'
import {picture} from '../builders/picture.ts'

export const about = page(
  '/about',
  {
    title: 'About',
    kind: 'general',
    purpose: 'AboutPage',
    summary: 'Who we are, what we believe and how two people became two studios.',
    seo: {
      title: 'About {company} | Our Story & Team',
      description:
        'Founded in 2020 by a strategist and an engineer, we build websites, apps and AI agents. Meet the team and read how we got here.',
      keywords: [
        'Team',
        'AI Solutions Company',
        'Digital Agency History',
        'Technology Experts',
        'Company Values',
        'Tech Leadership',
      ],
    },
  },

  section('hero', {
    layout: 'stage',
    eyebrow: 'About {company}',
    heading: 'The people who plan it',
    highlight: 'also build it',
    intro:
      'Our two founders spent years watching good projects get sold by one team and handed to another. In 2020 they opened a studio that skips the handoff.',
    buttons: [link('Meet the Team', '#team'), link('See Our Work', '/portfolio')],
    image: picture('hero-about.webp'),
  }),

  section('cards', {
    layout: 'tiles',
    eyebrow: 'Purpose',
    heading: 'What we are for,',
    highlight: 'and where we are going',
    items: [
      {
        icon: 'target',
        title: 'Our Mission',
        text: 'To empower businesses with AI-driven solutions, so that a clinic of ten can serve its patients as well as a chain of a thousand.',
        points: [
          'Take the repetitive work off people’s desks',
          'Judge each project by one agreed number',
          'Leave clients able to run it without us',
        ],
      },
      {
        icon: 'eye',
        title: 'Our Vision',
        text: 'To be the leading AI solutions provider for growing businesses by 2030, and to get there on the word of the clients we already have.',
        points: [
          'No customer left waiting on hold',
          'Agents that can explain each decision',
          'Good software at a price that is known up front',
        ],
      },
    ],
  }),

  section('cards', {
    tone: 'dark',
    layout: 'columns',
    eyebrow: 'Our Values',
    heading: 'Four habits',
    highlight: 'we hire for',
    intro: 'A value only counts if it sometimes costs us money. Each of these has.',
    items: [
      {
        icon: 'heart',
        title: 'Customer-Centric',
        text: 'We talk to your customers before we design for them. If a $40 tool solves the problem, we send you the link.',
      },
      {
        icon: 'lightbulb',
        title: 'Innovation',
        text: 'We try new tools on our own business first. The few that last three months get offered to you.',
      },
      {
        icon: 'shield-check',
        title: 'Reliability',
        text: 'The Friday demo happens in bad weeks too. If a date is at risk, you hear that day.',
      },
      {
        icon: 'award',
        title: 'Excellence',
        text: 'A second engineer reads every change, and we test each screen on an old phone and a screen reader.',
      },
    ],
  }),

  section('team', {
    anchor: 'team',
    eyebrow: 'Our Team',
    heading: 'Six people',
    highlight: 'you will know by name',
    intro:
      'They lead the studio and still do the work. One of them is on your project from the first call to the last fix.',
  }),

  section('timeline', {
    tone: 'tinted',
    eyebrow: 'Our Journey',
    heading: 'From one desk',
    highlight: 'to two studios',
    intro: 'We have no investors. Each new hire was paid for by a client who came back.',
    items: [
      {
        when: '2020',
        title: 'Two founders, one desk',
        text: 'Two founders open the doors on January 1 and ship a booking site for a neighborhood clinic.',
      },
      {
        when: '2021',
        title: 'First enterprise client',
        text: 'Our dashboard makes the dispatch team at Ridgeline Freight 40% more efficient.',
      },
      {
        when: '2022',
        title: 'Apps join the menu',
        text: 'Our first mobile release reaches both stores in fourteen weeks.',
      },
      {
        when: '2023',
        title: 'The first AI agent',
        text: 'It answers the phone after closing time, and is still on the job.',
      },
      {
        when: '2024',
        title: 'A team of 25+',
        text: 'Search and support become teams of their own, each with its own lead.',
      },
      {
        when: '2025',
        title: 'A second office',
        text: 'New rooms, same rule: whoever scopes it, builds it.',
      },
    ],
  }),

  section('gallery', {
    eyebrow: 'Our Workspace',
    heading: 'Quiet rooms,',
    highlight: 'far too many ferns',
    intro: 'Clients are welcome on any Friday. Come for your demo and stay for lunch.',
    images: [
      {
        ...picture('workspace.webp'),
        caption: 'The studio, where designers and engineers share desks',
      },
      {
        ...picture('workspace-meeting.webp'),
        caption: 'The meeting room, booked solid for Friday demos',
      },
      {
        ...picture('workspace-kitchen.webp'),
        caption: 'The kitchen, where most hard bugs get solved',
      },
      {
        ...picture('workspace-terrace.webp'),
        caption: 'The roof terrace, for launch days from May to October',
      },
    ],
  }),

  section('cards', {
    layout: 'index',
    eyebrow: 'Why Choose Us',
    heading: 'What that means',
    highlight: 'for your project',
    link: link('See how we compare', '/why-us'),
    items: [
      {
        icon: 'users',
        title: 'Expert Team',
        text: 'Everyone on your project has shipped this kind of work before.',
      },
      {
        icon: 'cpu',
        title: 'Cutting-Edge Technology',
        text: 'Current AI models, on frameworks that any good engineer can maintain.',
      },
      {
        icon: 'puzzle',
        title: 'Tailored Solutions',
        text: 'We fit the software to the way you work, and keep the tools you like.',
      },
      {
        icon: 'handshake',
        title: 'Client-Focused Approach',
        text: 'One lead to call, a demo each week and ninety days of fixes after launch.',
      },
    ],
  }),

  section('callToAction', {
    heading: 'That is our story.',
    highlight: 'What is yours?',
    intro:
      'Tell us how your business started and what is slowing it down. One of the people on this page will reply.',
    buttons: [
      link('Book a Free Consultation', '/consultation'),
      link('Contact Our Team', '/contact'),
    ],
    image: picture('frond.webp'),
  }),
)
