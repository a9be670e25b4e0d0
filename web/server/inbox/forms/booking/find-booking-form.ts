import {consultationForm} from '../../../../../schemas/forms/standard-forms.ts'
import type {UnknownRecord} from '../../../../../schemas/rules/records.ts'
import {loadFormSettings} from '../../../content/resolve/form-setup.ts'
import type {Scope} from '../../../content/resolve/scope.ts'
import {withFormerCodes} from '../former-codes.ts'

export async function findBookingForm(input: UnknownRecord, scope: Scope) {
  const {setup, isStored} = await loadFormSettings(scope)
  const {formType, questions} = consultationForm(setup, scope.locale.words)
  return {
    formType,
    questions: isStored ? questions : withFormerCodes(questions, input),
    acknowledges: false,
  }
}
