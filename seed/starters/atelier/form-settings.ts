import {bookingSettings} from '../../../schemas/documents/booking-settings.ts'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import {document, formSettings} from '../builders/documents.ts'
import {p} from '../builders/text.ts'

export const forms = formSettings({
  projectTypes: [
    {value: 'furniture', label: 'A piece of furniture'},
    {value: 'tableware', label: 'A set of tableware'},
    {value: 'trade', label: 'A restaurant or an inn'},
    {value: 'visit', label: 'Just a look around'},
  ],
  budgets: [
    {value: 'under-1k', label: 'Under $1,000'},
    {value: '1k-5k', label: '$1,000 to $5,000'},
    {value: 'over-5k', label: 'Over $5,000'},
    {value: 'not-sure', label: 'Not sure yet'},
  ],
  privacyNote: [
    p('We use your details only for what you ask of us here. See our [privacy policy](/privacy).'),
  ],
  contact: {
    title: 'Thank you, we have your message',
    text: 'We answer once our hands are clean, within two working days.',
  },
})

export const booking = document(bookingSettings, SINGLETON_IDS.bookingSettings, {
  times: ['10:00 AM', '11:00 AM', '2:00 PM', '4:00 PM'],
  noticeHours: 24,
  horizonDays: 60,
  autoConfirm: false,
})
