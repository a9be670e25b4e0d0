import type {Clock, Content, FindOptions} from '../../../../schemas/model/loading.ts'
import {dayIn, instantOf, isCalendarDay} from '../../../../schemas/rules/dates.ts'
import {stringAt} from '../../../../schemas/rules/records.ts'
import {byCollection, postsByCategory} from '../source/indexes.ts'
import {rowsOf, type List, type Question} from '../source/questions.ts'
import type {Timeline} from '../source/timeline.ts'
import {resolveEntries} from './entries.ts'
import {listPosts} from './posts.ts'
import type {Scope} from './scope.ts'
import {inLanguage} from './versions.ts'

const MOST_FOUND = 100
const QUARTER_HOUR = 15 * 60_000

function clockOf(timeline: Timeline, timeZone: string): Clock {
  let today: string | undefined
  return {
    hasPassed(moment) {
      if (typeof moment !== 'string' || !isCalendarDay(moment) || moment.includes('T'))
        return timeline.hasPassed(instantOf(moment))
      // Midnight falls on a quarter hour in every zone.
      timeline.changesAt((Math.floor(timeline.now.getTime() / QUARTER_HOUR) + 1) * QUARTER_HOUR)
      return moment < (today ??= dayIn(timeline.now, timeZone))
    },
  }
}

const idsWhere =
  (list: List, {where, limit = MOST_FOUND}: FindOptions, timeZone: string): Question<string[]> =>
  (outline, timeline) => {
    const clock = clockOf(timeline, timeZone)
    return rowsOf(list, outline, timeline)
      .values()
      .filter(({document}) => {
        // It is asked again outside any page, where nothing could catch this.
        try {
          return !where || where(document, clock)
        } catch {
          return false
        }
      })
      .take(Math.min(MOST_FOUND, limit))
      .map(({id}) => id)
      .toArray()
  }

/** What the `load` of a project's own section is given. All that it reads goes through the scope. */
export function contentFor(scope: Scope): Content {
  async function find(source: unknown, options: FindOptions = {}): Promise<unknown[]> {
    const type = stringAt(source) ?? stringAt(source, 'definition', 'name') ?? ''
    if (type !== 'post' && !scope.model.collections.has(type))
      throw new Error(`"${type}" is not one of the collections in pagewright.config.ts.`)
    const list = type === 'post' ? {index: postsByCategory} : {index: byCollection, keys: [type]}
    const ids = await scope.source.ask(idsWhere(inLanguage(list, scope), options, scope.timeZone))
    const stored = await Promise.all(ids.map((id) => scope.source.document(id)))
    const found = stored.filter((each) => each !== undefined)
    return type === 'post' ? (await listPosts(found, scope)).posts : resolveEntries(found, scope)
  }
  // As in resolveDocument, this is where stored values become typed ones.
  return {pageId: scope.pageId, find: find as Content['find']}
}
