import {page as pageType} from '../../../../schemas/documents/page.ts'
import {sharedSection} from '../../../../schemas/documents/shared-section.ts'
import type {UnknownRecord} from '../../../../schemas/rules/records.ts'
import {
  sections,
  SHARED,
  type SectionName,
  type StoredSection,
} from '../../../../schemas/sections/registry.ts'
import {completeObject} from '../../../../schemas/values/complete.ts'
import type {Stored} from '../../../../schemas/values/infer.ts'
import type {Shape} from '../../../../schemas/values/shape.ts'
import {idOfPath} from './links.ts'

export type SeedDocument = UnknownRecord & {_id: string; _type: string}

export function document<const Definition extends Shape & {name: string}>(
  definition: Definition,
  _id: string,
  fields: Stored<Definition> & UnknownRecord,
): SeedDocument {
  return {...completeObject(definition, fields), _id, _type: definition.name}
}

/** Sections whose figures, clients and awards are made up. */
const SAMPLE_CLAIMS: SectionName[] = ['stats', 'results', 'logos', 'timeline']

/** One section. Its fields are typed by its definition. */
export function section<Name extends SectionName>(name: Name, fields: StoredSection<Name>) {
  const definition = sections.find(({type}) => type.name === name)?.type ?? {type: 'object'}
  const sample = SAMPLE_CLAIMS.includes(name) || undefined
  return {
    _type: name,
    ...completeObject(definition, {tone: 'plain', hidden: false, sample, ...fields}),
  }
}

const keyed = (items: UnknownRecord[]) => items.map((item, index) => ({_key: `s${index}`, ...item}))

type PageFields = Omit<Stored<typeof pageType>, 'slug' | 'sections'>

export function page(path: string, fields: PageFields, ...content: UnknownRecord[]): SeedDocument {
  const stored = {slug: {current: path}, inMenus: true, sample: true, ...fields}
  return {...document(pageType, idOfPath(path), stored), sections: keyed(content)}
}

/** A section that several pages show, and the `use` that stands for it among a page's sections. */
export function shared(id: string, title: string, content: UnknownRecord) {
  const stored = {...document(sharedSection, id, {title}), section: keyed([content])}
  return {document: stored, use: {_type: SHARED, _ref: id}}
}
