import {formSettings as formSettingsType} from '../../../schemas/documents/form-settings.ts'
import {page as pageType} from '../../../schemas/documents/page.ts'
import {sharedSection} from '../../../schemas/documents/shared-section.ts'
import {storedChoices} from '../../../schemas/documents/site-structure.ts'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import type {PageKind, ProjectCategory} from '../../../schemas/rules/kinds.ts'
import type {UnknownRecord} from '../../../schemas/rules/records.ts'
import * as sections from '../../../schemas/sections/all.ts'
import {SHARED, type SectionName, type StoredSection} from '../../../schemas/sections/registry.ts'
import {completeObject} from '../../../schemas/values/complete.ts'
import type {Stored} from '../../../schemas/values/infer.ts'
import type {Shape} from '../../../schemas/values/shape.ts'
import {idOfPath} from './links.ts'

/** Stands for an asset's id until the file has been uploaded. */
export const PICTURE_REF = 'picture:'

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

const byName: Record<SectionName, {type: Shape}> = sections

/** One section. Its fields are typed by its definition. */
export function section<Name extends SectionName>(name: Name, fields: StoredSection<Name>) {
  const definition = byName[name].type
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

interface Structure {
  /** By type, the path of the page that lists it. */
  listPages?: Record<string, string>
  pageKinds?: PageKind[]
  projectCategories?: ProjectCategory[]
}

export const structure = ({
  listPages = {},
  pageKinds = [],
  projectCategories = [],
}: Structure): SeedDocument => ({
  _id: SINGLETON_IDS.siteStructure,
  _type: 'siteStructure',
  listPages: Object.fromEntries(
    Object.entries(listPages).map(([type, path]) => [
      type,
      {_type: 'reference', _ref: idOfPath(path), _weak: true},
    ]),
  ),
  pageKinds: storedChoices('kind', pageKinds),
  projectCategories: storedChoices('tab', projectCategories),
})

/** Forms and mail, as the definition starts them but for these fields. */
export function formSettings(fields: UnknownRecord) {
  const definition: Shape & {name: string} = formSettingsType
  const starting = definition.fields?.map((field) => [field.name, field.initialValue]) ?? []
  return document(definition, SINGLETON_IDS.formSettings, {
    ...Object.fromEntries(starting),
    ...fields,
  })
}

/** A section that several pages show, and the `use` that stands for it among a page's sections. */
export function shared(id: string, title: string, content: UnknownRecord) {
  const stored = {...document(sharedSection, id, {title}), section: keyed([content])}
  return {document: stored, use: {_type: SHARED, _ref: id}}
}
