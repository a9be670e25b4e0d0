import {appointment} from '../../../schemas/documents/appointment.ts'
import {host, hostIdOf} from '../../../schemas/documents/host.ts'
import {document, type SeedDocument} from '../builders/documents.ts'

const person = (key: string, name: string) =>
  document(host, hostIdOf(key), {name, email: `${key}@example.com`, sample: true})

export const named = ({_id}: SeedDocument) => ({_ref: _id, _weak: true})

const maud = person('maud', 'Maud Lavergne')
const ellis = person('ellis', 'Ellis Thorne')

export const tour = document(appointment, 'appointment-tour', {
  title: 'Tour of the workshop',
  place: 'The showroom, {address}',
  fields: [
    {
      _type: 'numberField',
      code: 'people',
      label: 'How many are you?',
      help: 'Up to six, children included.',
      required: true,
      min: 1,
      max: 6,
    },
    {
      _type: 'longTextField',
      code: 'needs',
      label: 'Anything that would make the visit easier?',
      required: false,
    },
  ],
  minutes: 45,
  buffer: 15,
  times: ['10:00 AM', '11:00 AM', '2:00 PM', '3:00 PM', '4:00 PM'],
  noticeHours: 12,
  horizonDays: 60,
  autoConfirm: true,
  hosts: [maud, ellis].map(named),
  sample: true,
})

export const designVisit = document(appointment, 'appointment-design-visit', {
  title: 'Design visit',
  place: 'The drawing table, {address}',
  fields: [
    {
      _key: 'piece',
      _type: 'choiceField',
      code: 'piece',
      label: 'What shall we draw?',
      required: true,
      options: [
        {_key: 'furniture', code: 'furniture', label: 'A piece of furniture'},
        {_key: 'tableware', code: 'tableware', label: 'A set of tableware'},
      ],
    },
    {
      _type: 'textField',
      code: 'room',
      label: 'How large is the room?',
      help: 'A rough length and width will do.',
      required: true,
      showIf: {field: 'piece', options: ['furniture']},
    },
    {_type: 'longTextField', code: 'idea', label: 'What do you have in mind?', required: false},
  ],
  minutes: 90,
  buffer: 30,
  times: ['10:00 AM', '1:00 PM', '3:00 PM'],
  days: ['Wednesday', 'Thursday', 'Friday'],
  noticeHours: 48,
  horizonDays: 90,
  autoConfirm: false,
  hosts: [ellis, maud].map(named),
  sample: true,
})

export const visits = [maud, ellis, tour, designVisit]
