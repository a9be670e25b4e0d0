import type {SanityClient} from '@sanity/client'
import {isPublicId, publishedIdOf} from '../../schemas/rules/ids.ts'
import {isPrivateId} from '../files/documents.ts'
import type {Scratch} from '../files/scratch.ts'
import {tally} from '../tally.ts'
import {compileSchema, isBookkeeping, isKnownType} from '../validate/schema.ts'
import {addressRemarks} from './address-remarks.ts'
import type {Plan} from './plan-import.ts'
import {unknownFields} from './unknown-fields.ts'

export interface Remark {
  heading: string
  items: string[]
}

function inspect({writes}: Plan, scratch: Scratch) {
  const schema = compileSchema()
  const found: Record<'fields' | 'garbled' | 'unsent', string[]> = {
    fields: [],
    garbled: [],
    unsent: [],
  }
  for (const entry of writes) {
    const document = scratch.read(entry)
    const {id, line} = entry
    const type = isKnownType(entry.type) && !isPrivateId(id) && schema.get(entry.type)
    if (type) found.fields.push(...new Set(unknownFields(document, type, entry.type)))
    if (JSON.stringify(document).includes('\uFFFD')) found.garbled.push(`${id} (line ${line})`)
    if (entry.type === 'job' && isPrivateId(id) && document.state === 'waiting')
      found.unsent.push(id)
  }
  return found
}

/** What is imported as it is, but may not be what its owner expects. */
export async function remarksOn(client: SanityClient, plan: Plan, scratch: Scratch) {
  const content = plan.writes.filter(({type}) => !isBookkeeping(type))
  const {fields, garbled, unsent} = inspect(plan, scratch)
  const remarks: Remark[] = [
    {heading: 'Left out, as system documents or secrets', items: plan.skipped},
    {
      heading: 'Missing, so made weak or left out',
      items: plan.missing.map(({line, message}) => (line ? `Line ${line}: ${message}` : message)),
    },
    {
      heading: 'Unknown types, kept but not shown',
      items: tally(content.map(({type}) => type).filter((type) => !isKnownType(type))),
    },
    {heading: 'Unknown fields, kept but not shown', items: tally(fields)},
    {
      heading: 'Hidden from visitors by the dot in their id',
      items: content
        .map(({id}) => id)
        .filter((id) => !isPublicId(publishedIdOf(id)) && !isPrivateId(id)),
    },
    {heading: 'Holding \uFFFD, the sign of an earlier encoding fault', items: garbled},
    {heading: 'Unsent mail and deliveries, which this site will send', items: unsent},
    ...(await addressRemarks(client, plan)),
  ]
  return remarks.filter(({items}) => items.length > 0)
}
