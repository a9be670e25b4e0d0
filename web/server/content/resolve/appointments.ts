import {stegaClean} from '@sanity/client/stega'
import {APPOINTMENT_FIELD, SLOTS_PATH} from '../../../../schemas/booking/defaults.ts'
import {minutesIn, withNameAndEmail, type Offer} from '../../../../schemas/booking/offer.ts'
import {pickerSetupOf} from '../../../../schemas/booking/picker.ts'
import {scheduleOf} from '../../../../schemas/booking/schedule.ts'
import {readQuestions, withoutKeys} from '../../../../schemas/forms/read-questions.ts'
import {slotQuestions} from '../../../../schemas/forms/standard-forms.ts'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {stringAt, valueAt} from '../../../../schemas/rules/records.ts'
import {originalIdOf, readerOf} from './forms.ts'
import {tokenOf, type Resolver, type Scope} from './scope.ts'
import {versionOf, writtenIn} from './versions.ts'

/** A kind with the words of the reader's version and the facts of the original, if that is published. */
export async function loadAppointment(named: string, scope: Scope) {
  const {source, locale} = scope
  const version = await versionOf(named, scope)
  const id = version?._type === 'appointment' && originalIdOf(version)
  if (!id) return undefined
  const [original, site] = await Promise.all([
    source.document(id),
    source.document(SINGLETON_IDS.siteSettings),
  ])
  if (original?._type !== 'appointment') return undefined

  const schedule = scheduleOf({site, kinds: [stegaClean(original)]}, id)
  const reader = readerOf(scope)
  const {language, words} = locale
  const when = slotQuestions(schedule.times, words)
  const own = withNameAndEmail(readQuestions(version.fields, reader).questions, words)
  const place = stringAt(version, 'place')
  const outcome = schedule.autoConfirm ? 'booked' : 'asked'
  const offer: Offer = {
    id,
    title: reader.text(stringAt(version, 'title') ?? words.appointment.untitled),
    length: minutesIn(language, schedule.minutes),
    place: place && reader.text(place),
    spec: {
      formType: 'consultation',
      questions: [...when, ...withoutKeys(own)],
      success: {
        title: words.appointment[`${outcome}Title`],
        text: words.appointment[`${outcome}Text`],
      },
    },
    picker: {
      ...pickerSetupOf(schedule, language),
      slotsPath: `${SLOTS_PATH}?${new URLSearchParams({[APPOINTMENT_FIELD]: id})}`,
    },
    writtenIn: writtenIn(version, scope),
  }
  const formTitle = reader.text(stringAt(original, 'title') ?? offer.title)
  return {
    offer,
    questions: [...when, ...own],
    origin: {form: id, formVersion: String(version._id), formTitle},
  }
}

export const resolveAppointment: Resolver = async (_shape, value, scope) => {
  const id = tokenOf(valueAt(value, '_ref'))
  return id && {offer: (await loadAppointment(id, scope))?.offer}
}
