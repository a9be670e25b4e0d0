import {canRead, type Role} from '../accounts/roles.ts'
import {randomId} from '../documents/ids.ts'
import type {Writer} from '../mutations/writer.ts'
import type {EventSink} from './event-stream.ts'

/** Every query carries this one tag, so any change that a subscriber may see makes it fetch again. */
export const SYNC_TAGS = ['s1:content']

interface LiveOptions {
  role: Role
  includeDrafts: boolean
  isResuming: boolean
}

export function subscribeToLive(
  writer: Writer,
  sink: EventSink,
  {role, includeDrafts, isResuming}: LiveOptions,
) {
  sink.send('welcome', {}, randomId())
  // No events are kept, so whoever was away must assume that they missed one.
  if (isResuming) sink.send('restart', {}, randomId())
  return writer.onCommit(({changes}) => {
    const concerns = (id: string) => (includeDrafts ? canRead(role, id) : !id.includes('.'))
    if (changes.some(({id}) => concerns(id))) sink.send('message', {tags: SYNC_TAGS}, randomId())
  })
}
