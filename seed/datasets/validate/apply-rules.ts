import type {Path} from '@sanity/types'
import {validateDocumentInternal} from '@sanity/validation/_internal'
import type {StoredDocument} from '../../../schemas/audit/finding.ts'
import type {Model} from '../../../schemas/model/model.ts'
import {kindOf, routingOf, type Routing} from '../../../schemas/model/routing.ts'
import {isPrivateId} from '../files/documents.ts'
import type {Place, Scratch} from '../files/scratch.ts'
import type {Progress} from '../progress.ts'
import {createLocalClient} from './local-client.ts'
import {compileSchema, isBookkeeping, isKnownType} from './schema.ts'
import {unknownFields} from './unknown-fields.ts'

/** Validation waits on a timer for every field, so one document at a time would mostly sit idle. */
const AT_ONCE = 25

const UNKNOWN = 'The schema does not have this. It is kept, and not shown.'

const UNKNOWN_KIND =
  'This is not among the kinds under Kinds and addresses, so the page is not served.'

export interface Subject extends Place {
  line?: number
}

interface Fault {
  id: string
  line?: number
  level: string
  path: string
  message: string
}

interface Job {
  model: Model
  read: Scratch['read']
  outlines: StoredDocument[]
  exists: (id: string) => boolean
  progress?: Progress
}

const pathText = (path: Path) =>
  path
    .map((step) => {
      if (typeof step === 'string') return `.${step}`
      return `[${typeof step === 'object' && '_key' in step ? step._key : String(step)}]`
    })
    .join('')
    .slice(1)

/** The site ignores these, so the rules for its own documents say nothing useful about them. */
const isForeign = (document: StoredDocument, routing: Routing) =>
  !isKnownType(document._type, routing.model) ||
  (document._type === 'page' && !kindOf(document, routing) && !('sections' in document))

/** Runs the Studio's validation on each document. */
export async function applyRules(
  subjects: Subject[],
  {model, read, outlines, exists, progress}: Job,
) {
  const schema = compileSchema(model)
  const routing = routingOf(model, outlines)
  const client = createLocalClient(outlines)
  const getDocumentExists = ({id}: {id: string}) => Promise.resolve(exists(id))
  const report = {checked: 0, faults: Array<Fault>(), foreignTypes: Array<string>()}

  async function check(subject: Subject): Promise<Fault[]> {
    const stored = read(subject)
    const {_id: id, _type: type} = stored
    // The server writes the Inbox, with fields that the Studio has no form for.
    if (
      isBookkeeping(type, model) ||
      (isPrivateId(id) && type !== 'inboxSettings' && type !== 'host')
    )
      return []
    if (isForeign(stored, routing)) {
      report.foreignTypes.push(type)
      return []
    }
    const now = new Date().toISOString()
    const document = {_rev: '', _createdAt: now, _updatedAt: now, ...stored}
    // The public `validateDocument` turns every error on an object, a slug or an image into a warning.
    const markers = await validateDocumentInternal({
      document,
      schema,
      getClient: () => client,
      getDocumentExists,
      environment: 'studio',
    })
    report.checked++
    const shape = schema.get(type)
    const unknown = new Set(shape ? unknownFields(stored, shape, '') : [])
    const isStray = type === 'page' && stored.kind && !kindOf(stored, routing)
    return [
      ...(isStray ? [{level: 'error', path: 'kind', message: UNKNOWN_KIND}] : []),
      ...markers.map(({level, path, message}) => ({level, path: pathText(path), message})),
      ...[...unknown].map((path) => ({level: 'warning', path: path.slice(1), message: UNKNOWN})),
    ].map((fault) => ({id, line: subject.line, ...fault}))
  }

  for (let start = 0; start < subjects.length; start += AT_ONCE) {
    const batch = subjects.slice(start, start + AT_ONCE)
    report.faults.push(...(await Promise.all(batch.map(check))).flat())
    progress?.('Checking documents', start + batch.length, subjects.length)
  }
  return report
}
