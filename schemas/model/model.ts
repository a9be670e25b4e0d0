import type {DocumentDefinition, ObjectDefinition, SchemaTypeDefinition} from '@sanity/types'
import {caseStudies, teamMembers} from '../collections/all.ts'
import {collectionOf, type Collection, type DeclaredCollection} from '../collections/collection.ts'
import type {UnknownRecord} from '../rules/records.ts'
import * as stock from '../sections/all.ts'
import {defineSection, type SectionDetails} from '../sections/define-section.ts'
import {createLooks, type Looks, type LooksConfig} from '../theme/theme.ts'
import type {Content} from './loading.ts'
import {documentTypesOf, schemaTypesOf} from './schema-types.ts'

export interface DeclaredSection extends Partial<Pick<SectionDetails<unknown>, 'icon' | 'group'>> {
  definition: ObjectDefinition
  shows?: string[]
  example?: UnknownRecord
  load?(this: void, fields: UnknownRecord, content: Content): object | Promise<object>
}

/** The part of a project's configuration that says what content there is. */
export interface ModelConfig extends LooksConfig {
  sections?: DeclaredSection[]
  /** Only those that bring a definition matter here. */
  replaceSections?: Partial<Record<string, DeclaredSection | object>>
  removeSections?: string[]
  collections?: DeclaredCollection[]
  frameHosts?: string[]
  server?: unknown[]
  studio?: unknown[]
}

export const BLOG = {type: 'post', plural: 'Posts', prefix: '/blog'}

/**
 * Sections that came after projects could have their own. A project's section or collection of the
 * same name takes the place of one, so that an upgrade stops no site.
 */
export const LATER_SECTIONS = ['embed', 'pricing', 'video']

export const isDeclared = (value: object | undefined): value is DeclaredSection =>
  value !== undefined && 'definition' in value

function ownSection({definition, load, ...details}: DeclaredSection) {
  const {icon = 'layers', group = 'Text', shows = [], example = {}} = details
  return {...defineSection(definition, {icon, group, example}), shows, load, isStock: false}
}

export interface ModelSection extends Required<
  Pick<DeclaredSection, 'icon' | 'group' | 'shows' | 'example'>
> {
  /** With the fields that every section has. */
  type: ObjectDefinition
  load?: DeclaredSection['load']
  /** False for one that a project has defined, whose fields the product cannot know. */
  isStock: boolean
}

/** All that the product knows of a site's content. It is built once, and passed to what needs it. */
export interface Model {
  sections: Map<string, ModelSection>
  collections: Map<string, Collection>
  /** By type, what the addresses of documents with a bare slug start with, unless staff move them. */
  prefixes: Map<string, string>
  documentTypes: Map<string, DocumentDefinition>
  /** The types whose documents have a language, and are grouped with their translations. */
  translatable: ReadonlySet<string>
  schemaTypes: SchemaTypeDefinition[]
  looks: Looks
  /** The origins that a project lets a frame show, beside the built-in ones. */
  frameHosts: string[]
  hasHooks: boolean
}

export function createModel(config: ModelConfig = {}): Model {
  const {replaceSections = {}, removeSections = [], frameHosts = []} = config
  const displaced = [...(config.sections ?? []), ...(config.collections ?? [])]
    .map(({definition}) => definition.name)
    .filter((name) => LATER_SECTIONS.includes(name))
  const kept = Object.values(stock)
    .filter(({type}) => !removeSections.includes(type.name) && !displaced.includes(type.name))
    .map((section): ModelSection => {
      const own = replaceSections[section.type.name]
      const {icon, group} = section
      return isDeclared(own) ? ownSection({icon, group, ...own}) : {...section, isStock: true}
    })
  const sections = [...kept, ...(config.sections ?? []).map(ownSection)]
  const collections = [caseStudies, teamMembers, ...(config.collections ?? [])].map(collectionOf)
  const listed = [
    BLOG,
    ...collections.flatMap(({name, plural, path}) =>
      path ? {type: name, plural, prefix: path} : [],
    ),
  ]
  const looks = createLooks(config)
  const {all: documentTypes, translatable} = documentTypesOf(collections, listed, looks)
  return {
    sections: new Map(sections.map((section) => [section.type.name, section])),
    collections: new Map(collections.map((collection) => [collection.name, collection])),
    prefixes: new Map(listed.map(({type, prefix}) => [type, prefix])),
    documentTypes: new Map(documentTypes.map((type) => [type.name, type])),
    translatable,
    looks,
    schemaTypes: schemaTypesOf(documentTypes, sections, collections, listed, frameHosts),
    frameHosts,
    hasHooks: (config.server ?? []).length > 0,
  }
}

/** The field that sums up a document of this type. */
export const summaryFieldOf = (type: string, {collections}: Pick<Model, 'collections'>) =>
  collections.get(type)?.summary ?? (type === 'post' ? 'excerpt' : 'summary')
