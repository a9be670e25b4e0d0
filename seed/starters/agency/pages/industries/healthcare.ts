import {page, section} from '../../../builders/documents.ts'
import {link} from '../../../builders/links.ts'
import {quotesFrom} from '../../builders/clients.ts'
import {picture} from '../../builders/picture.ts'

export const healthcare = page(
  '/industries/healthcare',
  {
    title: 'Healthcare',
    kind: 'industry',
    order: 3,
    icon: 'heart-pulse',
    summary: 'Patient portals and scheduling, built for HIPAA.',
    image: picture('hero-healthcare.webp'),
    seo: {
      description:
        'HIPAA compliant patient portals, online scheduling, telehealth apps and AI receptionists for clinics and dental practices, connected to your EHR.',
      keywords: [
        'healthcare software',
        'HIPAA compliant',
        'patient portal',
        'telehealth app',
        'EHR integration',
        'AI receptionist',
      ],
    },
  },

  section('hero', {
    layout: 'stage',
    heading: 'Less time on hold,',
    highlight: 'more time for care',
    intro:
      'Patients book, fill in forms and request refills on their own. Your front desk looks after the people in the room. At Tern Health, its calls fell by 45%.',
    buttons: [
      link('Book a Free Consultation', '/consultation'),
      link('View Our Work', '/portfolio'),
    ],
    image: picture('hero-healthcare.webp'),
  }),

  section('logos', {
    tone: 'tinted',
    layout: 'badges',
    heading: 'Privacy comes before any feature',
    items: [
      {
        icon: 'shield-check',
        title: 'HIPAA compliant',
        text: 'We sign a business associate agreement before we see a record.',
      },
      {
        icon: 'lock',
        title: 'Encrypted throughout',
        text: 'In transit, at rest and in every backup.',
      },
      {
        icon: 'eye',
        title: 'No ad trackers',
        text: 'Nothing on a patient page reports to an advertiser.',
      },
      {
        icon: 'accessibility',
        title: 'WCAG 2.2 AA',
        text: 'For low vision, unsteady hands and screen readers.',
      },
    ],
  }),

  section('cards', {
    layout: 'index',
    eyebrow: 'Services',
    heading: 'Before, during',
    highlight: 'and after the visit',
    intro:
      'We design for someone who is worried, in a hurry and holding a child with the other arm.',
    image: picture('phone.webp'),
    items: [
      {
        icon: 'stethoscope',
        title: 'Practice Websites',
        text: 'Who you treat, which insurance you take and where to park.',
      },
      {
        icon: 'map-pin',
        title: 'Local Search',
        text: 'An accurate listing for each clinician and each location.',
      },
      {
        icon: 'calendar-check',
        title: 'Online Scheduling',
        text: 'Real openings, matched to the visit type and the room it needs.',
      },
      {
        icon: 'phone-call',
        title: 'AI Receptionists',
        text: 'They book and reschedule. Clinical questions always go to your staff.',
      },
      {
        icon: 'clipboard-check',
        title: 'Digital Intake',
        text: 'History, consent and insurance cards, completed at home.',
      },
      {
        icon: 'video',
        title: 'Telehealth',
        text: 'A video visit that opens from a text, with nothing to install.',
      },
      {
        icon: 'heart-pulse',
        title: 'Patient Portals and Apps',
        text: 'Results, care plans, bills and secure messages together.',
      },
    ],
  }),

  section('cards', {
    tone: 'dark',
    layout: 'columns',
    eyebrow: 'Use cases',
    heading: 'Four moments',
    highlight: 'in a clinic’s day',
    items: [
      {
        icon: 'phone',
        title: '8:00 AM, the phone rush',
        text: 'Eleven people call at once. All are answered, and anyone describing an emergency is told to dial 911.',
      },
      {
        icon: 'calendar-days',
        title: '11:20 AM, a cancellation',
        text: 'The slot is offered by text to the waiting list. Someone takes it before lunch.',
      },
      {
        icon: 'pill',
        title: '2:45 PM, a refill',
        text: 'The request reaches the prescriber with the dose, the pharmacy and the last visit attached.',
      },
      {
        icon: 'activity',
        title: '7:30 PM, a check-in',
        text: 'A patient logs her exercises and a higher pain score. Her therapist sees it first thing tomorrow.',
      },
    ],
  }),

  section('technologies', {
    eyebrow: 'Integrations and features',
    heading: 'The chart stays',
    highlight: 'the one true record',
    intro:
      'What we build reads from your health record system and writes back to it. Nurses get no second inbox.',
    items: [
      {
        icon: 'database',
        title: 'Health records',
        tags: ['HL7 FHIR', 'Epic', 'athenahealth', 'Open Dental'],
      },
      {
        icon: 'receipt-text',
        title: 'Insurance and billing',
        tags: ['Eligibility checks', 'Copay collection', 'Payment plans'],
      },
      {
        icon: 'pill',
        title: 'Pharmacies and labs',
        tags: ['E-prescribing', 'Lab orders', 'Result alerts'],
      },
      {
        icon: 'activity',
        title: 'Home monitoring',
        tags: ['Apple Health', 'Health Connect', 'Blood pressure cuffs'],
      },
      {
        icon: 'key-round',
        title: 'Access control',
        tags: ['Two-factor sign-in', 'Staff roles', 'Caregiver access', 'Audit log'],
      },
    ],
  }),

  section('projects', {
    tone: 'tinted',
    eyebrow: 'Portfolio',
    heading: 'In practice,',
    highlight: 'with real patients',
    items: [
      {
        client: 'Willowmere Pediatrics',
        title: 'Intake without the clipboard',
        text: 'Parents fill in one form for all their children the night before. Check-in dropped from twelve minutes to three.',
        tags: ['Digital intake', 'HL7 FHIR', 'Caregiver access'],
        image: picture('dashboard.webp'),
        link: link('View Case Study', '/portfolio'),
      },
    ],
    sample: true,
  }),

  section('testimonials', {
    eyebrow: 'Clients',
    heading: 'Get a second',
    highlight: 'opinion',
    quotes: quotesFrom('tern-health', 'northgate-dental'),
  }),

  section('callToAction', {
    heading: 'Give your front desk',
    highlight: 'its mornings back',
    intro:
      'Invite your practice manager and your privacy officer to a free 30-minute call. We need no patient details to scope the work.',
    buttons: [link('Book a Free Consultation', '/consultation'), link('Contact Us', '/contact')],
    image: picture('frond.webp'),
  }),
)
