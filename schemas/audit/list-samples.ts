import type {Mutation} from '../inbox/mutations.ts'
import {GROUP_TYPE} from '../languages/translations.ts'
import type {Model} from '../model/model.ts'
import {barePathOf, routingOf} from '../model/routing.ts'
import {scheduleIdOf} from '../publishing/scheduling.ts'
import {isPublicId, publishedIdOf, SINGLETON_IDS} from '../rules/ids.ts'
import {nameOf, valueAt} from '../rules/records.ts'
import {otherLanguageOf, subjectOf, type StoredDocument} from './finding.ts'
import {keepUpToDate} from './outdated.ts'
import {isSample, isSamplePart, sampleKeyOf, sectionName} from './sample.ts'
import {scheduledIn} from './schedules.ts'
import {partsOf} from './walk.ts'
import {isOffered} from './written-in.ts'

const KIND_OF_TYPE: Record<string, SampleKind> = {
  teamMember: 'People',
  author: 'People',
  testimonial: 'Quotes',
  caseStudy: 'Case studies',
  post: 'Posts',
  form: 'Forms',
  appointment: 'Forms',
}

export const SAMPLE_KINDS = [
  'People',
  'Quotes',
  'Sections',
  'Pictures',
  'Case studies',
  'Posts',
  'Forms',
  'Pages',
] as const
type SampleKind = (typeof SAMPLE_KINDS)[number]

export interface Sample {
  key: string
  kind: SampleKind
  name: string
  /** Someone has worked on its document, so it may be their own by now. */
  isEdited: boolean
  /** False for each language's home page and the settings, which a site cannot do without. */
  canGo: boolean
}

/** Every sample that is published, or will be when a draft or a scheduled version is. */
export function listSamples(stored: StoredDocument[], model: Model): Sample[] {
  const routing = routingOf(model, stored)
  const revisions = Map.groupBy(
    stored.filter(({_type}) => _type !== GROUP_TYPE),
    ({_rev}) => _rev,
  )
  const drafted = new Set(stored.flatMap(({_id}) => (isPublicId(_id) ? [] : publishedIdOf(_id))))
  // The seed and an import write many documents at once, and a person publishes one.
  const isEdited = ({_id, _rev}: StoredDocument) =>
    drafted.has(publishedIdOf(_id)) || revisions.get(_rev)?.length === 1

  const isHome = (page: StoredDocument) =>
    barePathOf(page, routing) === '/' && isOffered(page, routing)
  function holderOf(document: StoredDocument) {
    const [name, language] = [nameOf(document), otherLanguageOf(document, routing)]
    if (!name) return subjectOf(document, routing)
    return language ? `${name} (${language})` : name
  }

  const wholes = stored
    .filter((each) => isPublicId(each._id) && isSample(each))
    .map((document) => ({
      key: sampleKeyOf(document),
      kind: KIND_OF_TYPE[document._type] ?? 'Pages',
      name: subjectOf(document, routing),
      isEdited: isEdited(document),
      canGo: !isHome(document) && document._id !== SINGLETON_IDS.siteSettings,
    }))
  const versions = [...scheduledIn(stored).map(({version}) => version), ...stored]
  const parts = versions.flatMap((document) =>
    partsOf(document, model, (section) => !valueAt(section, 'hidden'))
      .filter((part) => isSamplePart(part, document, model))
      .map(({type, value, path}): Sample => {
        const [kind, name] =
          type === 'section'
            ? (['Sections', `“${sectionName(value, model)}”`] as const)
            : (['Pictures', 'The sample people'] as const)
        return {
          key: sampleKeyOf(document, path),
          kind,
          name: `${name}, on ${holderOf(document)}`,
          isEdited: isEdited(document),
          canGo: true,
        }
      }),
  )
  return [...new Map([...wholes, ...parts].map((each) => [each.key, each])).values()]
}

/** The made-up claims, less the people and quotes that someone has worked on. */
export const goesByDefault = ({kind, isEdited}: Sample) =>
  kind === 'Sections' || kind === 'Pictures' || (['People', 'Quotes'].includes(kind) && !isEdited)

/** One transaction that turns off “Sample content” for those with these keys, in drafts too. */
export function adoptSamples(
  stored: StoredDocument[],
  keys: ReadonlySet<string>,
  model: Model,
): Mutation[] {
  const edits = stored.flatMap((document): Mutation[] => {
    const paths = partsOf(document, model)
      .filter(({type, path}) => type === 'section' && keys.has(sampleKeyOf(document, path)))
      .map(({path}) => `${path}.sample`)
    if (keys.has(sampleKeyOf(document))) paths.push('sample')
    const set = Object.fromEntries(paths.map((path) => [path, false]))
    return paths.length > 0 ? [{patch: {id: document._id, set}}, ...rebasing(document, stored)] : []
  })
  const edited = new Set(edits.flatMap((each) => ('patch' in each ? each.patch.id : [])))
  return [...edits, ...keepUpToDate(edited, stored, model)]
}

/** Tells the scheduler that a change to the live version was not a person's later word. */
export const rebasing = ({_id}: StoredDocument, stored: StoredDocument[]): Mutation[] =>
  stored.flatMap((each) =>
    each._id === scheduleIdOf(_id) ? {patch: {id: each._id, unset: ['liveRevision']}} : [],
  )
