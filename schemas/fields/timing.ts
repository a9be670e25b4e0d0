import type {CustomValidator} from '@sanity/types'
import {instantOf} from '../rules/dates.ts'
import {stringAt} from '../rules/records.ts'

/** The two moments between which something is shown. */
export function timingFields<const Start extends string, const End extends string>(
  start: Start,
  end: End,
  place: {group: string} | {fieldset: string},
) {
  const validation = <R extends {custom: (check: CustomValidator) => R}>(rule: R) =>
    rule.custom((value, {parent}) =>
      instantOf(value) <= instantOf(stringAt(parent, start))
        ? 'Choose a time after "Show from".'
        : true,
    )
  return [
    {
      ...place,
      name: start,
      title: 'Show from',
      type: 'datetime',
      description: 'In your computer’s time zone. Empty: as soon as it is published.',
    },
    {
      ...place,
      name: end,
      title: 'Show until',
      type: 'datetime',
      description: 'Empty: for good.',
      validation,
    },
  ] as const
}
