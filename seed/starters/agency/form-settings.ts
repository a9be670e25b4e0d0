import {BOOKING_DEFAULTS} from '../../../schemas/booking/defaults.ts'
import {bookingSettings} from '../../../schemas/documents/booking-settings.ts'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import {document, formSettings} from '../builders/documents.ts'
import {p} from '../builders/text.ts'

const options = (labels: Record<string, string>) =>
  Object.entries(labels).map(([value, label]) => ({_key: value, value, label}))

export const forms = formSettings({
  projectTypes: options({
    'web-development': 'Web Development',
    'app-development': 'App Development',
    'ai-integration': 'AI Integration',
    'seo-marketing': 'SEO & Marketing',
    'software-development': 'Software Development',
    other: 'Other',
  }),
  budgets: options({
    'less-5k': 'Under $5,000',
    '5k-10k': '$5,000 to $10,000',
    '10k-25k': '$10,000 to $25,000',
    '25k-50k': '$25,000 to $50,000',
    '50k-plus': '$50,000+',
    'not-sure': 'Not sure yet',
  }),
  privacyNote: [
    p(
      'We use your details only for what you ask of us here, and never sell them. See our [Privacy Policy](/privacy).',
    ),
  ],
})

export const booking = document(bookingSettings, SINGLETON_IDS.bookingSettings, {
  ...BOOKING_DEFAULTS,
  autoConfirm: false,
})
