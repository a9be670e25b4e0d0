import {page, section} from '../../../builders/documents.ts'
import {link} from '../../../builders/links.ts'
import {quotesFrom, workFor} from '../../builders/clients.ts'
import {growing, picture} from '../../builders/picture.ts'
import {p, table} from '../../../builders/text.ts'

export const maintenance = page(
  '/services/maintenance',
  {
    title: 'Maintenance & Support',
    kind: 'service',
    order: 6,
    inMenus: false,
    icon: 'life-buoy',
    summary: 'Monitoring, updates and an engineer who knows your code.',
    image: picture('uptime.webp'),
    seo: {
      description:
        'Monitoring, security updates and tested backups for sites, apps and AI agents. Up to 99.99% uptime and a 30-minute response to critical problems.',
      keywords: [
        'website maintenance',
        'app support',
        'uptime monitoring',
        'support plans',
        'managed hosting',
      ],
    },
  },

  section('hero', {
    layout: 'stage',
    heading: 'We notice before',
    highlight: 'your customers do',
    intro:
      'Your site, app or agent is checked every minute and looked after by an engineer you know by name. We take on other people’s code, too.',
    buttons: [link('Book a Free Consultation', '/consultation'), link('Compare Plans', '#plans')],
    image: picture('hero-maintenance.webp'),
  }),

  section('cards', {
    layout: 'index',
    eyebrow: 'In every plan',
    heading: 'The quiet work',
    highlight: 'that prevents outages',
    intro:
      'Most failures are dull: an expired certificate, a full disk, an update that nobody ran.',
    image: picture('uptime.webp'),
    items: [
      {
        icon: 'activity',
        title: 'Monitoring',
        text: 'Checks run every minute from three regions, on sign-in and checkout as well as the home page.',
      },
      {
        icon: 'shield-check',
        title: 'Security updates',
        text: 'Patches are tried on a copy first, then released in your quietest hours.',
      },
      {
        icon: 'database',
        title: 'Tested backups',
        text: 'We take one nightly, and restore one each month to prove that it works.',
      },
      {
        icon: 'gauge',
        title: 'Speed checks',
        text: 'We catch the oversized photo or the new script that slowed a page.',
      },
      {
        icon: 'wrench',
        title: 'Fixes and small changes',
        text: 'Send an email. It goes straight to someone who has read your code.',
      },
      {
        icon: 'clipboard-check',
        title: 'A monthly report',
        text: 'One page on uptime, work done and anything you should budget for.',
      },
    ],
  }),

  section('dataTable', {
    tone: 'tinted',
    anchor: 'plans',
    eyebrow: 'Plans',
    heading: 'What would an hour',
    highlight: 'offline cost you?',
    intro:
      'Choose your plan by the answer. Anything we build comes with ninety days of fixes before you need one.',
    table: table(
      'Support plans',
      'Commitment | Standard | Premium | Enterprise',
      'Suits | Company sites | Stores, apps and agents | Systems that cannot stop',
      'Uptime | 99.5% | 99.9% | 99.99%',
      'Most downtime in a month | 3.7 hours | 43 minutes | 4.3 minutes',
      'Response to P1 Critical | 30 minutes | 30 minutes | 30 minutes',
      'Resolution of P1 Critical | 4 hours | 4 hours | 4 hours',
      'After-hours cover for P1 | Not included | Included | Included',
      'Notice of planned maintenance | 48 hours | 48 hours | 48 hours',
    ),
    note: [
      p(
        'The support desk is open Monday to Friday, 9:00 AM to 5:00 PM EST. If we miss your uptime, we credit 5% to 25% of that month’s fee. The [Service Level Agreement](/sla) has the times for all four priorities.',
      ),
    ],
  }),

  section('process', {
    eyebrow: 'Process',
    heading: 'How we take over',
    highlight: 'in one month',
    intro: 'Your last developer does not have to be reachable, though it helps.',
    items: growing([
      {
        when: 'Day 1',
        title: 'Gather',
        text: 'We collect the code, domains and hosting into accounts in your name.',
      },
      {
        when: 'Day 2',
        title: 'Back up',
        text: 'Nothing is touched until we hold a copy that restores.',
      },
      {
        when: 'Week 1',
        title: 'Watch',
        text: 'Monitoring goes on, with alerts sent to your engineer.',
      },
      {when: 'Week 2', title: 'Inspect', text: 'We read the code and list the risks, worst first.'},
      {when: 'Week 3', title: 'Catch up', text: 'Overdue updates go in one at a time.'},
      {when: 'Week 4', title: 'Settle', text: 'You get a recovery guide and your first report.'},
    ]),
  }),

  section('technologies', {
    tone: 'dark',
    eyebrow: 'Technology',
    heading: 'What we look after,',
    highlight: 'and with what',
    intro: 'If yours is not listed, ask. We will say so if another firm would serve you better.',
    items: [
      {
        icon: 'app-window',
        title: 'Sites and stores',
        tags: ['React', 'Next.js', 'WordPress', 'Shopify', 'Sanity'],
      },
      {
        icon: 'smartphone',
        title: 'Apps and servers',
        tags: ['React Native', 'Flutter', 'Node.js', 'Python', 'PostgreSQL'],
      },
      {icon: 'cloud', title: 'Hosting', tags: ['AWS', 'Azure', 'Cloudflare', 'Vercel']},
      {
        icon: 'bell',
        title: 'Alerts and updates',
        tags: ['Sentry', 'Grafana', 'PagerDuty', 'Renovate'],
      },
    ],
  }),

  section('projects', {
    eyebrow: 'In our care',
    heading: 'No good time',
    highlight: 'to be down',
    intro:
      'Trucks leave at dawn, patients book at midnight and shoppers do not come back to try again.',
    link: link('View All Case Studies', '/portfolio'),
    caseStudies: {chosen: workFor('ridgeline-freight', 'tern-health', 'loom-and-larch')},
  }),

  section('testimonials', {
    tone: 'tinted',
    eyebrow: 'Clients',
    heading: 'From people who',
    highlight: 'rely on it daily',
    quotes: quotesFrom('ridgeline-freight', 'tern-health'),
  }),

  section('callToAction', {
    heading: 'When did you last',
    highlight: 'restore a backup?',
    intro:
      'If you are not sure, that is a good place to begin. Tell us what you run, and we will suggest a plan and a monthly price.',
    buttons: [link('Book a Free Consultation', '/consultation'), link('Read the SLA', '/sla')],
    image: picture('frond.webp'),
  }),
)
