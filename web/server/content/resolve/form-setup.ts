import {pickerSetupOf} from '../../../../schemas/booking/picker.ts'
import {scheduleOf} from '../../../../schemas/booking/schedule.ts'
import {formSettings} from '../../../../schemas/documents/form-settings.ts'
import type {FormSetup} from '../../../../schemas/forms/setup.ts'
import {formSettingsIn} from '../../../../schemas/forms/standard-wording.ts'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {resolveSingleton} from './documents.ts'
import type {Scope} from './scope.ts'
import {translationOf} from './versions.ts'

export async function loadFormSettings(scope: Scope) {
  const [stored, translation, site, booking] = await Promise.all([
    scope.source.document(SINGLETON_IDS.formSettings),
    translationOf(SINGLETON_IDS.formSettings, scope),
    scope.source.document(SINGLETON_IDS.siteSettings),
    scope.source.document(SINGLETON_IDS.bookingSettings),
  ])
  const schedule = scheduleOf({site, booking})
  const {language, words} = scope.locale
  const worded = formSettingsIn(stored, scope.isTranslated ? translation : stored, words)
  const forms = await resolveSingleton(formSettings, worded, scope)
  const setup: FormSetup = {
    projectTypes: forms.projectTypes,
    budgets: forms.budgets,
    ...pickerSetupOf(schedule, language),
    privacyNote: forms.privacyNote,
    privacyNoteIn:
      scope.isTranslated && !translation?.privacyNote
        ? scope.routing.languages.original
        : undefined,
    success: {
      contact: forms.contact,
      consultation: schedule.autoConfirm ? forms.booked : forms.consultation,
      newsletter: forms.newsletter,
    },
  }
  return {forms, schedule, setup, isStored: Boolean(stored)}
}
