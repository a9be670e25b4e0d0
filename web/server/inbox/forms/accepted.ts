import {NO_DIARIES, type Diaries, type Seat} from '../../../../schemas/booking/diaries.ts'
import {pickSlot} from '../../../../schemas/booking/pick-slot.ts'
import type {Schedule} from '../../../../schemas/booking/schedule.ts'
import {slotsOn} from '../../../../schemas/booking/slots.ts'
import type {FormValues} from '../../../../schemas/forms/spec.ts'
import type {Booking, Lead} from '../../../../schemas/inbox/documents.ts'
import {stringAt} from '../../../../schemas/rules/records.ts'
import type {Upload} from '../uploads/uploads.ts'
import type {FoundForm} from './find-form.ts'
import {Refusal} from './refusal.ts'
import type {Sender} from './sender.ts'

/** A form that has passed its rules. */
export interface Accepted extends Pick<Sender, 'locale' | 'language'> {
  form: FoundForm
  values: FormValues
  /** The files of the questions that were asked. */
  attached: Upload[]
  /** Set if its sender is given the form's file. */
  download: Lead['download']
  /** Where it was sent from. Only a keyed hash of it is ever stored. */
  network: string
  source: Record<string, string>
  spamReason: string | undefined
  visitorZone: string | undefined
  schedule: Schedule
}

/** The seat at the preferred date and time. Refuses one that cannot be booked. */
export function requireSlot(
  {values, schedule, locale}: Pick<Accepted, 'values' | 'schedule' | 'locale'>,
  diaries: Diaries,
  now: Date,
): Seat {
  const wanted = {
    day: stringAt(values, 'preferredDate') ?? '',
    time: stringAt(values, 'preferredTime') ?? '',
  }
  const slot = pickSlot(wanted, schedule, diaries, now, locale)
  if ('startsAt' in slot) return slot
  throw new Refusal(slot.taken ? 409 : 400, slot.message, {[slot.field]: slot.message})
}

/** Whether a booking is at the preferred date and time already, as after a double tap. */
export const isAtPreferred = (
  {startsAt}: Booking,
  values: FormValues,
  schedule: Schedule,
  now: Date,
) =>
  slotsOn(stringAt(values, 'preferredDate') ?? '', schedule, NO_DIARIES, now).some(
    (slot) => slot.time === values.preferredTime && slot.startsAt === startsAt,
  )
