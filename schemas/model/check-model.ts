import {ADDED_FIELDS, type DeclaredCollection} from '../collections/collection.ts'
import {isIconName} from '../rules/icons.ts'
import {pathProblem} from '../rules/paths.ts'
import {CONFIG_FILE} from '../rules/project-layout.ts'
import {stringAt} from '../rules/records.ts'
import {SECTION_GROUPS, sectionBase} from '../sections/define-section.ts'
import {SHARED} from '../sections/registry.ts'
import {targetsOf, type Shape} from '../values/shape.ts'
import {hasType, shapesIn} from './check-types.ts'
import {
  createModel,
  isDeclared,
  LATER_SECTIONS,
  type DeclaredSection,
  type ModelConfig,
} from './model.ts'

const NAME = /^[A-Za-z]\w*$/
const SECTION_FIELDS = [...sectionBase.fields.map(({name}) => name), 'edit']
const SORTABLE = ['string', 'number', 'date', 'datetime']

type Declared = DeclaredSection | DeclaredCollection

/** The build notes the file on whatever `defineSection` and `defineCollection` give. */
export const fileOf = (declared: unknown) => stringAt(declared, 'file') ?? CONFIG_FILE

const fieldsOf = ({definition}: Declared): readonly (Shape & {name: string})[] => definition.fields

function* sharedFaults(declared: Declared, kind: 'object' | 'document', taken: string[]) {
  const {definition, icon} = declared
  if (!NAME.test(definition.name)) yield 'needs a name of letters and digits, such as "priceList".'
  if (definition.type !== kind) yield `must have the type "${kind}".`
  if (icon && !isIconName(icon)) yield `has the icon "${String(icon)}", which does not exist.`
  const names = fieldsOf(declared).map(({name}) => name)
  for (const [index, name] of names.entries()) {
    if (taken.includes(name))
      yield `has a field "${name}", which Pagewright adds itself. Rename or remove it.`
    if (names.indexOf(name) < index) yield `has two fields named "${name}".`
    if (!NAME.test(name)) yield `has a field "${name}". Name it with letters and digits.`
  }
}

function* sectionFaults(section: DeclaredSection) {
  yield* sharedFaults(section, 'object', SECTION_FIELDS)
  if (section.group && !SECTION_GROUPS.includes(section.group))
    yield `has the group "${section.group}". Choose from ${SECTION_GROUPS.join(', ')}.`
}

function* collectionFaults(collection: DeclaredCollection, prefixes: Map<string, string>) {
  const {path, plural, orderBy, reverse, filterBy, summary, unlisted = []} = collection
  yield* sharedFaults(collection, 'document', [...ADDED_FIELDS, 'href'])
  const typeOf = (name = '') => fieldsOf(collection).find((each) => each.name === name)?.type
  if (!plural) yield 'needs a `plural`, which names its list.'
  if (typeOf('title') !== 'string' && typeOf('name') !== 'string')
    yield 'needs a string field named "title" or "name".'
  for (const [name, type] of Object.entries({image: 'image', body: 'blockContent'}))
    if (typeOf(name) && typeOf(name) !== type)
      yield `has a field "${name}", whose type must be "${type}".`
  for (const name of [orderBy, filterBy, summary, ...unlisted])
    if (name && !typeOf(name)) yield `names the field "${name}", which it does not have.`
  const sorted = typeOf(orderBy ?? 'order')
  if (orderBy && sorted && !SORTABLE.includes(sorted))
    yield `cannot be ordered by a field of the type "${sorted}".`
  if (reverse && (!sorted || sorted === 'string'))
    yield 'can be reversed only when it is ordered by a number or a date.'
  if (path === undefined) return
  const problem = path === '/' ? 'Choose one below it, such as /events.' : pathProblem(path)
  if (problem) yield `cannot have the path "${path}". ${problem}`
  for (const [type, prefix] of prefixes)
    if (`${path}/`.startsWith(`${prefix}/`) || prefix.startsWith(`${path}/`))
      yield `cannot have the path "${path}": ${prefix} is that of "${type}".`
  if (!problem) prefixes.set(collection.definition.name, path)
}

/** Mistakes in what a project declares, each as "file: cause". */
export function modelFaults(config: ModelConfig): string[] {
  const {sections = [], collections = [], replaceSections = {}, removeSections = []} = config
  const stock = createModel()
  const faults: string[] = []
  const report = (declared: Declared, found: Iterable<string>) => {
    const kind = collections.some((each) => each === declared) ? 'collection' : 'section'
    for (const fault of found)
      faults.push(`${fileOf(declared)}: The ${kind} "${declared.definition.name}" ${fault}`)
  }

  const added: Declared[] = [...sections, ...collections]
  for (const [index, declared] of added.entries()) {
    const {name} = declared.definition
    const earlier = added.slice(0, index).find(({definition}) => definition.name === name)
    if (earlier) report(declared, [`has the same name as one from ${fileOf(earlier)}.`])
    else if (LATER_SECTIONS.includes(name) && !(name in replaceSections)) continue
    else if (stock.sections.has(name))
      report(declared, [
        "has the name of one of Pagewright's sections. Rename it, or put it under `replaceSections`.",
      ])
    else if (hasType(name, stock) || name === SHARED)
      report(declared, ["has the name of one of Pagewright's types. Rename it."])
  }
  for (const section of sections) report(section, sectionFaults(section))
  const prefixes = new Map(stock.prefixes)
  for (const collection of collections) report(collection, collectionFaults(collection, prefixes))

  for (const name of [...Object.keys(replaceSections), ...removeSections])
    if (!stock.sections.has(name))
      faults.push(
        `${CONFIG_FILE}: There is no section "${name}" to replace or remove. There are ${[...stock.sections.keys()].join(', ')}.`,
      )
  const replacing = Object.entries(replaceSections).flatMap(([name, own]) => {
    if (removeSections.includes(name))
      faults.push(`${CONFIG_FILE}: The section "${name}" is both replaced and removed.`)
    if (!isDeclared(own)) return []
    if (own.definition.name !== name)
      report(own, [`replaces "${name}", so it must have that name.`])
    report(own, sectionFaults(own))
    return own
  })
  if (faults.length > 0) return faults

  const model = createModel(config)
  // Only the Studio knows which types its plugins define.
  const mayLack = (config.studio ?? []).length > 0
  for (const declared of [...added, ...replacing]) {
    for (const {shape, path} of shapesIn(declared.definition)) {
      if (!mayLack && !hasType(shape.type, model))
        report(declared, [
          `has a field "${path}" of the type "${shape.type}", which does not exist.`,
        ])
      for (const target of targetsOf(shape))
        if (!model.documentTypes.has(target ?? ''))
          report(declared, [
            `has a field "${path}" that refers to "${target}", which is not a collection.`,
          ])
    }
  }
  return faults
}
