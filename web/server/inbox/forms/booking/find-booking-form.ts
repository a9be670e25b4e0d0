import {APPOINTMENT_FIELD} from '../../../../../schemas/booking/defaults.ts'
import {consultationForm} from '../../../../../schemas/forms/standard-forms.ts'
import {stringAt, type UnknownRecord} from '../../../../../schemas/rules/records.ts'
import {loadAppointment} from '../../../content/resolve/appointments.ts'
import {loadFormSettings} from '../../../content/resolve/form-setup.ts'
import type {Scope} from '../../../content/resolve/scope.ts'
import {withFormerCodes} from '../former-codes.ts'
import {Refusal} from '../refusal.ts'

async function formOfKind(named: string, scope: Scope) {
  const found = await loadAppointment(named, scope)
  if (!found) throw new Refusal(410, scope.locale.words.refusals.formGone)
  const {offer, questions, origin} = found
  return {formType: offer.spec.formType, questions, origin, appointment: offer, acknowledges: false}
}

export async function findBookingForm(input: UnknownRecord, scope: Scope) {
  const kind = stringAt(input, APPOINTMENT_FIELD)
  if (kind) return formOfKind(kind, scope)
  const {setup, isStored} = await loadFormSettings(scope)
  const {formType, questions} = consultationForm(setup, scope.locale.words)
  return {
    formType,
    questions: isStored ? questions : withFormerCodes(questions, input),
    acknowledges: false,
  }
}
