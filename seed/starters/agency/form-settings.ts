import {BOOKING_DEFAULTS} from '../../../schemas/booking/defaults.ts'
import {bookingSettings} from '../../../schemas/documents/booking-settings.ts'
import {formSettings} from '../../../schemas/documents/form-settings.ts'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import type {Shape} from '../../../schemas/values/shape.ts'
import {document} from './builders/documents.ts'
import {p} from './builders/text.ts'

// The options and the wording start as their definition has them, which also serves a dataset that
// has no such document.
const definition: Shape & {name: string} = formSettings
const startingValues = Object.fromEntries(
  definition.fields?.map((field) => [field.name, field.initialValue]) ?? [],
)

export const forms = document(definition, SINGLETON_IDS.formSettings, {
  ...startingValues,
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
