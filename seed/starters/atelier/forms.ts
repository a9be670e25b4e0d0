import {field, form, step} from '../builders/forms.ts'

const name = field('text', 'name', 'Your name', {holds: 'name'})
const email = field('email', 'email', 'Your email')

export const commission = form(
  'form-commission',
  {
    title: 'Commission enquiry',
    successTitle: 'Thank you, we have your idea',
    successText: 'One of us will write within two working days, most likely with more questions.',
    mailSubject: 'We have your commission enquiry',
    mailText:
      'Thank you for telling {company} what you have in mind. One of us will write within two working days.\n\nIf you have a picture of the room, reply to this email with it.',
  },
  step('piece', 'The piece'),
  field('choice', 'kind', 'What shall we make?', {
    options: {furniture: 'Furniture', tableware: 'Tableware'},
  }),
  field('choices', 'woods', 'Which woods do you like?', {
    required: false,
    options: {ash: 'Ash', oak: 'Oak', walnut: 'Walnut'},
    onlyIf: ['kind', 'furniture'],
  }),
  field('number', 'places', 'For how many at table?', {
    min: 2,
    max: 120,
    onlyIf: ['kind', 'tableware'],
  }),
  field('longText', 'idea', 'Tell us about it', {
    help: 'Where it will stand or be used, and a rough size.',
  }),
  step('plans', 'Time and money'),
  field('choice', 'spend', 'What would you like to spend?', {
    options: {
      'under-1k': 'Under $1,000',
      '1k-5k': '$1,000 to $5,000',
      'over-5k': 'Over $5,000',
      'not-sure': 'Not sure yet',
    },
  }),
  field('date', 'needed', 'Is there a day that you need it by?', {required: false}),
  step('you', 'You'),
  name,
  email,
  field('phone', 'phone', 'Your phone', {required: false}),
)

export const application = form(
  'form-application',
  {
    title: 'Apprentice application',
    successTitle: 'Thank you for applying',
    successText: 'Maud reads every application, and answers each within three weeks.',
    mailSubject: 'We have your application',
    mailText:
      'Thank you for applying to {company}. Maud reads every application, and will answer yours within three weeks.',
  },
  name,
  email,
  field('number', 'years', 'Years at the wheel', {min: 0, max: 70}),
  field('longText', 'pots', 'Three pots that you have made', {
    help: 'What went right, and what you would change.',
  }),
  field('file', 'cv', 'Your résumé', {kinds: ['pdf', 'documents'], megabytes: 5}),
  field('file', 'photos', 'Pictures of your work', {required: false, kinds: ['pictures'], max: 3}),
  field('consent', 'keep', 'You may keep my application until the place is filled.'),
)

export const catalogue = form(
  'form-catalogue',
  {
    title: 'Catalogue',
    sequel: 'file',
    successTitle: 'Here is the catalogue',
    successText: 'We have also sent you the link.',
    mailSubject: 'Your catalogue from {company}',
    mailText:
      'Thank you for asking for our catalogue. Every piece in it can be made in another size or another wood.',
  },
  email,
)
