// A document goes through the pass that makes its page, so search leaves out whatever the page does.
// Only the resolvers of single values differ: they mark what a visitor reads, and load nothing else.
import type {Model} from '../../../../schemas/model/model.ts'
import {chosenForm} from '../../../../schemas/objects/form-setup.ts'
import {fillPlaceholders} from '../../../../schemas/rules/placeholders.ts'
import {
  isRecord,
  listAt,
  nameOf,
  stringAt,
  valueAt,
  type UnknownRecord,
} from '../../../../schemas/rules/records.ts'
import {collapseSpace} from '../../../../schemas/rules/search-text.ts'
import {choicesOf, type Shape} from '../../../../schemas/values/shape.ts'
import {resolveFields} from '../resolve/containers.ts'
import {titleOf} from '../resolve/entries.ts'
import {linkOf} from '../resolve/links.ts'
import {listResolvers} from '../resolve/lists.ts'
import {resolveValue} from '../resolve/resolve.ts'
import {resolveText} from '../resolve/scalars.ts'
import {GONE, tokenOf, type Resolver, type Scope} from '../resolve/scope.ts'
import {resolveTable} from '../resolve/table.ts'
import {versionOf} from '../resolve/versions.ts'
import {summaryFieldOf} from '../../../../schemas/model/model.ts'

export interface Readable {
  title: string
  /** What menus call it, or nothing. */
  shortTitle: string
  /** A line for each passage, the summary first. */
  text: string
}

/** In characters. It bounds the time for which one document can hold the thread. */
const LONGEST_TEXT = 200_000
const LONGEST_TITLE = 300

const NOT_ON_THE_PAGE = new Set(['seo', 'formerPaths'])
/** A post names these. Any other document is found by itself, or not at all. */
const NAMED_TYPES = new Set<unknown>(['author', 'category'])
const ADDRESS = /^(https?:|mailto:|tel:|\/)\S*$/

/** No stored value has this key, and it survives the copies that resolving makes. */
const READ = Symbol('read')

const read = (text: string | undefined) => ({[READ]: text})

const readIn = (value: unknown) =>
  isRecord(value) && READ in value && typeof value[READ] === 'string' ? value[READ] : undefined

const readFilled = (text: string | undefined, {facts}: Scope) =>
  read(text && fillPlaceholders(text, facts))

const readText: Resolver = (shape, value, scope) => {
  const text = resolveText(shape, value, shape.name === 'code' ? {...scope, facts: {}} : scope)
  const isProse = typeof text === 'string' && choicesOf(shape).length === 0 && !ADDRESS.test(text)
  return isProse && shape.name !== 'anchor' ? read(text) : text
}

/** Whatever a list shows, its section is taken to be on the page. */
const readList: Resolver = ({type}, value) => (type === 'pageList' ? tokenOf(value) : true)

const readers: Record<string, Resolver> = {
  string: readText,
  text: readText,
  block(_shape, value, {facts}) {
    const spans = valueAt(value, '_type') === 'block' ? listAt(value, 'children') : []
    const texts = spans.map((span) => {
      const text = valueAt(span, 'text')
      const isCode = listAt(span, 'marks').includes('code')
      return typeof text === 'string' ? fillPlaceholders(text, isCode ? {} : facts) : ''
    })
    return texts.some((text) => text.trim()) ? read(texts.join('')) : undefined
  },
  table: (shape, value, scope) =>
    listAt(resolveTable(shape, value, scope), 'rows').map((row) =>
      read(listAt(row, 'cells').filter(Boolean).join('\n')),
    ),
  image(shape, value, scope) {
    if (!stringAt(value, 'asset', '_ref')) return undefined
    const hasCaption = shape.fields?.some(({name}) => name === 'caption')
    return readFilled(hasCaption ? stringAt(value, 'caption') : undefined, scope)
  },
  async videoClip(shape, value, scope) {
    const video = await resolveValue(shape, value, scope)
    return video && read(stringAt(video, 'caption'))
  },
  async siteLink(_shape, value, scope) {
    const link = await linkOf(value, scope)
    return link && link !== GONE ? readFilled(stringAt(value, 'label'), scope) : link
  },
  async reference(_shape, value, scope) {
    const id = tokenOf(valueAt(value, '_ref'))
    const target = id ? await versionOf(id, scope, ['title', 'name']) : undefined
    return target && readFilled(NAMED_TYPES.has(target._type) ? nameOf(target) : undefined, scope)
  },
}

const isLeftOut = (field: Shape) =>
  valueAt(field, 'hidden') === true || valueAt(field.options, 'search', 'weight') === 0

const readValue: Resolver = (field, value, scope) => {
  if (field.type in listResolvers || ['formSetup', chosenForm.name].includes(field.type))
    return readList(field, value, scope)
  if (value === undefined || value === null) return undefined
  if (isLeftOut(field)) return true
  return (readers[field.type] ?? resolveValue)(field, value, scope)
}

function collect(value: unknown, passages: string[], name?: string) {
  const text = readIn(value)
  // The two tones of a heading are one sentence.
  if (text) passages.push(name === 'highlight' ? `${passages.pop() ?? ''} ${text}` : text)
  else if (Array.isArray(value)) for (const item of value) collect(item, passages)
  else if (isRecord(value)) for (const key in value) collect(value[key], passages, key)
  return passages
}

/** A project's `load` may call another service, and what it gives is not the page's own text. */
const withoutLoading = (model: Model): Model => ({
  ...model,
  sections: new Map(
    [...model.sections].map(([name, section]) => [
      name,
      section.load ? {...section, load: undefined, shows: []} : section,
    ]),
  ),
})

/** The scope that `readableOf` takes. Faults are logged when the page itself is made. */
export const forReading = (scope: Scope): Scope => ({
  ...scope,
  model: withoutLoading(scope.model),
  resolve: readValue,
  warn: () => {},
})

/** What a visitor can read on a document's page at this moment. Nothing if it makes no page. */
export async function readableOf(
  stored: UnknownRecord,
  scope: Scope,
): Promise<Readable | undefined> {
  const type = String(stored._type)
  const {documentTypes, collections} = scope.model
  const fields = documentTypes.get(type)?.fields.filter(({name}) => !NOT_ON_THE_PAGE.has(name))
  const title = titleOf(stored) ?? ''
  const found = await resolveFields({type: 'object', fields}, {...stored, title}, scope)
  if (!found) return undefined
  const summary = summaryFieldOf(type, {collections})
  const titleField = 'title' in found.resolved ? 'title' : 'name'
  const {[titleField]: _title, menuLabel, [summary]: opening, ...rest} = found.resolved
  const oneLine = (text = '') => collapseSpace(text.slice(0, LONGEST_TITLE))
  return {
    title: oneLine(fillPlaceholders(title, scope.facts)),
    shortTitle: oneLine(readIn(menuLabel)),
    text: collect([opening, rest], []).join('\n').slice(0, LONGEST_TEXT),
  }
}
