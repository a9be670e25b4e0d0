import {setImmediate as letOthersRun} from 'node:timers/promises'
import type {UnknownRecord} from '../../../../schemas/rules/records.ts'
import {Refusal, type Problem} from '../../files/problems.ts'
import {MOST_BYTES} from '../../import/check-document.ts'
import {createCompleter} from '../../import/complete-document.ts'
import {entryOf, type Entry} from '../../import/read-file.ts'
import type {Job} from '../job.ts'
import {isWritten, type Arrival} from '../plan/arrivals.ts'
import type {listPagesFor} from '../plan/site-changes.ts'
import type {Survey} from '../plan/survey.ts'
import {groupTranslations} from './groups.ts'
import {itemDocumentOf} from './item-document.ts'
import type {Making} from './links.ts'
import type {Names} from './names.ts'

interface Context extends Omit<Making, 'arrival'> {
  survey: Survey
  names: Names
  lists: ReturnType<typeof listPagesFor>
  job: Job
}

/** Makes each document that is to be written, and leaves it in the scratch file. */
export async function keepDocuments(arrivals: Arrival[], context: Context) {
  const {survey, names, lists, routing, job} = context
  const complete = createCompleter()
  function keep(fields: UnknownRecord, line = 0): Entry {
    const document = complete(fields)
    return entryOf(document, line, job.scratch.keep(document), job.model)
  }

  const groups = groupTranslations(arrivals, routing.languages).filter(
    ({_id}) => job.replace || !survey.byId.has(_id),
  )
  const entries = [...names.documents, ...lists.pages, ...groups].map((each) => keep(each))
  const problems: Problem[] = []
  const written = arrivals.filter(isWritten)
  for (const [index, arrival] of written.entries()) {
    const {item, text, revision} = arrival
    const setting = {
      ...context,
      arrival,
      timeZone: survey.timeZone,
      listsPosts: lists.hosts.has(arrival),
    }
    const entry = keep(itemDocumentOf(text?.() ?? [], setting), item.place.line)
    entries.push({...entry, completes: revision})
    if (entry.bytes > MOST_BYTES) {
      const message = `"${item.title}" would be larger than ${MOST_BYTES / 1e6} MB. Split it in two.`
      problems.push({...item.place, message})
    }
    job.progress?.('Making documents', index + 1, written.length)
    await letOthersRun()
  }
  if (problems.length > 0) throw new Refusal(job.file, problems)
  return entries
}
