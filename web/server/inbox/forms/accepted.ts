import {pickSlot} from '../../../../schemas/booking/pick-slot.ts'
import type {Schedule} from '../../../../schemas/booking/schedule.ts'
import type {FormValues} from '../../../../schemas/forms/spec.ts'
import {stringAt} from '../../../../schemas/rules/records.ts'
import type {FoundForm} from './find-form.ts'
import {Refusal} from './refusal.ts'
import type {Sender} from './sender.ts'

/** A form that has passed its rules. */
export interface Accepted extends Pick<Sender, 'locale' | 'language'> {
  form: FoundForm
  values: FormValues
  source: Record<string, string>
  spamReason: string | undefined
  visitorZone: string | undefined
  schedule: Schedule
}

/** The instant of the preferred date and time. Refuses one that cannot be booked. */
export function requireSlot(
  {values, schedule, locale}: Pick<Accepted, 'values' | 'schedule' | 'locale'>,
  claims: string[],
  now: Date,
): string {
  const wanted = {
    day: stringAt(values, 'preferredDate') ?? '',
    time: stringAt(values, 'preferredTime') ?? '',
  }
  const slot = pickSlot(wanted, schedule, claims, now, locale)
  if ('startsAt' in slot) return slot.startsAt
  throw new Refusal(slot.taken ? 409 : 400, slot.message, {[slot.field]: slot.message})
}
