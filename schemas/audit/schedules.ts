import {SCHEDULE_TYPE} from '../publishing/scheduling.ts'
import {publishedIdOf} from '../rules/ids.ts'
import {stringAt} from '../rules/records.ts'
import {findingAt, type Finding, type StoredDocument} from './finding.ts'

interface Scheduled {
  schedule: StoredDocument
  version: StoredDocument
}

function versionOf(schedule: StoredDocument): StoredDocument | undefined {
  try {
    const version: StoredDocument = JSON.parse(stringAt(schedule, 'version') ?? '')
    return stringAt(version, '_id') && stringAt(version, '_type') ? version : undefined
  } catch {
    return undefined
  }
}

/** The versions that wait for their time, or missed it. Those of deleted documents are left out. */
export function scheduledIn(stored: StoredDocument[]): Scheduled[] {
  const present = new Set<unknown>(stored.map(({_id}) => publishedIdOf(_id)))
  return stored.flatMap((schedule) => {
    const version =
      schedule._type === SCHEDULE_TYPE && present.has(schedule.document) && versionOf(schedule)
    return version ? {schedule, version} : []
  })
}

export const missedSchedules = ({scheduled}: {scheduled: Scheduled[]}): Finding[] =>
  scheduled.flatMap(({schedule, version}) => {
    const problem = stringAt(schedule, 'problem')
    const document = {...version, _id: publishedIdOf(version._id)}
    return problem ? findingAt(document, 'title', `${problem} Mend that, then publish it.`) : []
  })
