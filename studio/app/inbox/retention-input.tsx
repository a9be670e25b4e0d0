import {Stack} from '@sanity/ui'
import {useState} from 'react'
import type {NumberInputProps} from 'sanity'
import {IS_PRIVATE} from '../../../schemas/inbox/ids.ts'
import {EXPIRED, expiryParams} from '../../../schemas/inbox/retention.ts'
import {useLiveQuery} from '../data/use-live-query.ts'
import {Caution, Typed} from '../parts/layout.tsx'

function Consequence({params}: {params: {now: string; before: string}}) {
  const count = useLiveQuery<number>(`count(*[${EXPIRED}])`, IS_PRIVATE, params)
  if (count === undefined) return null
  if (count === 0) return <Typed size={1}>No enquiry is that old yet.</Typed>
  return (
    <Caution>
      {count === 1 ? '1 enquiry is' : `${count.toLocaleString('en')} enquiries are`} that old now,
      and will be erased for good within about a day. You have an hour to change your mind.
    </Caution>
  )
}

export function RetentionInput(props: NumberInputProps) {
  const [now] = useState(() => new Date())
  const params = expiryParams(props.value, now)
  return (
    <Stack gap={3}>
      {props.renderDefault(props)}
      {params && <Consequence key={params.before} params={params} />}
    </Stack>
  )
}
