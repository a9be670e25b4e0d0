import type {SanityClient} from '@sanity/client'
import {update, type Mutation} from '../../../schemas/inbox/mutations.ts'
import {listAt} from '../../../schemas/rules/records.ts'
import {DAY_TYPE, dayIdOf, readDay, storedDay} from '../../../schemas/statistics/days.ts'
import type {Tally} from '../../../schemas/statistics/tally.ts'
import {commit, untilSettled} from '../base/commit.ts'

/** Enough for every process of a site to write many times while one of them tries again. */
const REMEMBERED_BATCHES = 100

export interface Batch {
  id: string
  days: Map<string, Tally>
}

/** Adds to what is stored. A day lists its last batches, so one that is sent again counts once. */
export const storeBatch = (client: SanityClient, {id, days}: Batch) =>
  untilSettled(async () => {
    const stored = await client.getDocuments([...days.keys()].map(dayIdOf))
    const mutations = [...days].flatMap(([day, tally], index): Mutation[] => {
      const before = stored[index]
      const batches = listAt(before, 'batches')
      if (batches.includes(id)) return []
      const after = {
        ...storedDay(day, readDay(before).merge(tally).bounded()),
        batches: [...batches, id].slice(-REMEMBERED_BATCHES),
      }
      return [
        before ? update(before, after) : {create: {_id: dayIdOf(day), _type: DAY_TYPE, ...after}},
      ]
    })
    return mutations.length === 0 || (await commit(client, mutations)) ? 'stored' : 'conflict'
  })
