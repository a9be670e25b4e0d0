import {defineField, type DocumentDefinition, type FieldDefinition} from '@sanity/types'
import {formerPathsField, optionalSlugField, slugField} from '../fields/address.ts'
import {sampleField, seoField} from '../fields/common.ts'
import type {IconName} from '../rules/icons.ts'
import {stringAt} from '../rules/records.ts'

export interface CollectionDetails<Field extends string = string> {
  /** Names its list in the Studio, such as "Events". */
  plural: string
  icon?: IconName
  /** Its pages are at `path/SLUG`, until staff move them. With no path, it has no pages. */
  path?: `/${string}`
  /** Lets a document go without an address, and so without a page. */
  pagesAreOptional?: boolean
  /** The field that orders lists, by default `order`. Documents that tie come oldest first. */
  orderBy?: Field
  /** The highest number or the latest date first. */
  reverse?: boolean
  /** The field whose values are a list's tabs: a text, a choice, a reference, or a list of those. */
  filterBy?: Field
  /** The field that search results and the standard card show, by default `summary`. */
  summary?: Field
  /** Fields that only a document's own page shows, as `body` is. Lists never load them. */
  unlisted?: Field[]
  /** Describes its pages to search engines as articles. */
  isArticle?: boolean
}

export interface DeclaredCollection extends CollectionDetails {
  definition: DocumentDefinition
}

export const hasNoPage = ({document, value}: {document?: unknown; value?: unknown}) =>
  !value && !stringAt(document, 'slug', 'current')

const sectionsField = defineField({
  name: 'sections',
  title: 'Sections',
  type: 'sections',
  description: 'Optional. They follow the rest on its page.',
})

const PAGE_FIELDS = [sectionsField, seoField, formerPathsField]

/** The names of the fields that a collection is given. */
export const ADDED_FIELDS = ['slug', ...[...PAGE_FIELDS, sampleField].map(({name}) => name)]

function withPageFields(
  {definition: {fields, groups}, pagesAreOptional}: DeclaredCollection,
  title: string,
): FieldDefinition[] {
  const placeOf = (wanted: string) => fields.findIndex(({name}) => name === wanted)
  // An address that most documents go without stands beside the text that it is for.
  const optionalAt = placeOf('body') > 0 ? placeOf('body') : fields.length
  const after = pagesAreOptional ? optionalAt : placeOf(title) + 1
  const group = fields[after - 1]?.group
  const slug = {...(pagesAreOptional ? optionalSlugField : slugField)(title), group}
  const closing = PAGE_FIELDS.map((field) => ({
    ...field,
    group: groups?.at(-1)?.name,
    ...(pagesAreOptional && {hidden: hasNoPage}),
  }))
  return [...fields.slice(0, after), slug, ...fields.slice(after), ...closing]
}

/** Makes a collection of a document type: adds its address, its sections and its search fields. */
export function collectionOf(declared: DeclaredCollection) {
  const {definition, path, orderBy = 'order', summary = 'summary', unlisted = []} = declared
  const title = definition.fields.some(({name}) => name === 'title') ? 'title' : 'name'
  const fields = path ? withPageFields(declared, title) : definition.fields
  const type: DocumentDefinition = {...definition, fields: [...fields, sampleField]}
  const listed = definition.fields.filter(({name}) => ![...unlisted, 'body'].includes(name))
  const [filterField, orderField] = [declared.filterBy, orderBy].map((wanted) =>
    definition.fields.find(({name}) => name === wanted),
  )
  return {
    ...declared,
    name: definition.name,
    type,
    listed,
    orderBy,
    summary,
    filterField,
    orderField,
  }
}

export type Collection = ReturnType<typeof collectionOf>
