import {APPOINTMENT_FIELD} from '../../../../../schemas/booking/defaults.ts'
import {consultationForm} from '../../../../../schemas/forms/standard-forms.ts'
import {stringAt, type UnknownRecord} from '../../../../../schemas/rules/records.ts'
import {loadAppointment} from '../../../content/resolve/appointments.ts'
import {loadFormSettings} from '../../../content/resolve/form-setup.ts'
import type {Scope} from '../../../content/resolve/scope.ts'
import {withFormerCodes} from '../former-codes.ts'
import {Refusal} from '../refusal.ts'

export async function findBookingForm(input: UnknownRecord, scope: Scope) {
  const kind = stringAt(input, APPOINTMENT_FIELD)
  const found = kind && (await loadAppointment(kind, scope))
  if (found) {
    const {offer, questions, origin} = found
    return {
      formType: offer.spec.formType,
      questions,
      origin,
      appointment: offer,
      acknowledges: false,
    }
  }
  // The released body, which has a project type, may hold any other key.
  if (kind && (input.section || !input.projectType))
    throw new Refusal(410, scope.locale.words.refusals.formGone)
  const {setup, isStored} = await loadFormSettings(scope)
  const {formType, questions} = consultationForm(setup, scope.locale.words)
  return {
    formType,
    questions: isStored ? questions : withFormerCodes(questions, input),
    acknowledges: false,
  }
}
