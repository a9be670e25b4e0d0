import {createFormats, zoneNameOf} from '../rules/dates.ts'
import {dayNumbered, timeIn} from '../rules/hours.ts'

/** What a picker of times shows before it is live. A browser's own `Intl` might write it otherwise. */
export interface PickerSetup {
  /** Where it asks what is free, unless that is for the standard consultation. */
  slotsPath?: string
  /** As they are sent. */
  times: string[]
  /** The same, as they are read. */
  timeLabels: string[]
  /** Such as "Eastern Time". */
  zoneName: string
  /** The ISO number of its first day, and a letter for each day from that one on. */
  week: {first: number; letters: string[]}
}

const letterFormat = /* @__PURE__ */ createFormats({weekday: 'narrow'})

export function pickerSetupOf(
  {times, timeZone}: {times: string[]; timeZone: string},
  language: string,
): PickerSetup {
  const first = new Intl.Locale(language).getWeekInfo().firstDay
  const letter = letterFormat(language)
  return {
    times,
    timeLabels: times.map((time) => timeIn(language, time)),
    zoneName: zoneNameOf(timeZone, language),
    week: {
      first,
      letters: Array.from({length: 7}, (_, index) => letter.format(dayNumbered(first + index))),
    },
  }
}
