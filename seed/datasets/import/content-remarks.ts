import {isCalendarDay} from '../../../schemas/rules/dates.ts'
import {isPrivateId} from '../files/documents.ts'
import type {Scratch} from '../files/scratch.ts'
import {tally} from '../tally.ts'
import {compileSchema, isKnownType} from '../validate/schema.ts'
import {unknownFields} from '../validate/unknown-fields.ts'
import type {Plan} from './plan.ts'

const isReadable = (date: unknown) =>
  typeof date === 'string' && /^\d{4}-\d\d-\d\d(T|$)/.test(date) && !Number.isNaN(Date.parse(date))

const impossibleDaysIn = (json: string) =>
  (json.match(/(?<=")\d{4}-\d\d-\d\d(?=[T" ])/g) ?? []).filter((day) => !isCalendarDay(day))

/** The remarks that need each document read once more. */
export function contentRemarks({writes, adoptsImage, model}: Plan, scratch: Scratch) {
  const schema = compileSchema(model)
  const fields: string[] = []
  const pictured: string[] = []
  const undated: string[] = []
  const impossible: string[] = []
  const garbled: string[] = []
  const unsent: string[] = []

  for (const entry of writes) {
    const {id, type, line} = entry
    const document = scratch.read(entry)
    const shape = isKnownType(type, model) && !isPrivateId(id) && schema.get(type)
    if (shape) fields.push(...new Set(unknownFields(document, shape, type)))
    if (adoptsImage(document)) pictured.push(id)
    const date = type === 'post' && document.publishedAt
    if (date && !isReadable(date)) undated.push(`${id}: ${JSON.stringify(date)}`)
    const json = JSON.stringify(document)
    impossible.push(...impossibleDaysIn(json).map((day) => `${id}: ${day}`))
    if (json.includes('\uFFFD')) garbled.push(`${id} (line ${line})`)
    if (type === 'job' && isPrivateId(id) && document.state === 'waiting') unsent.push(id)
  }
  return [
    {heading: 'Unknown fields, kept but not shown', items: tally(fields)},
    {heading: 'Posts whose image was copied to mainImage', items: pictured},
    {heading: 'Publication dates to mend, or the post may stay hidden', items: undated},
    {heading: 'Dates that no calendar has', items: impossible},
    {heading: 'Holding \uFFFD, the sign of an earlier encoding fault', items: garbled},
    {heading: 'Unsent mail and deliveries, which this site will send', items: unsent},
  ]
}
