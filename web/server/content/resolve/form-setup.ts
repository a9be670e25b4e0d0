import {scheduleOf} from '../../../../schemas/booking/schedule.ts'
import {formSettings} from '../../../../schemas/documents/form-settings.ts'
import type {FormSetup} from '../../../../schemas/forms/setup.ts'
import {zoneNameOf} from '../../../../schemas/rules/dates.ts'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {resolveSingleton} from './documents.ts'
import type {Scope} from './scope.ts'

export async function loadFormSettings(scope: Scope) {
  const [stored, site, booking] = await Promise.all([
    scope.source.document(SINGLETON_IDS.formSettings),
    scope.source.document(SINGLETON_IDS.siteSettings),
    scope.source.document(SINGLETON_IDS.bookingSettings),
  ])
  const schedule = scheduleOf({site, booking})
  const forms = await resolveSingleton(formSettings, stored, scope)
  const setup: FormSetup = {
    projectTypes: forms.projectTypes,
    budgets: forms.budgets,
    times: schedule.times,
    zoneName: zoneNameOf(schedule.timeZone),
    privacyNote: forms.privacyNote,
    success: {
      contact: forms.contact,
      consultation: schedule.autoConfirm ? forms.booked : forms.consultation,
      newsletter: forms.newsletter,
    },
  }
  return {forms, schedule, setup, isStored: Boolean(stored)}
}
