import {fileOf, modelFaults} from '../../../schemas/model/check-model.ts'
import {isDeclared} from '../../../schemas/model/model.ts'
import {SERVER_ROUTES} from '../../../schemas/rules/paths.ts'
import {CONFIG_FILE} from '../../../schemas/rules/project-layout.ts'
import {isRecord, listAt, stringAt, valueAt} from '../../../schemas/rules/records.ts'
import {lookFaults} from '../../../schemas/theme/check-looks.ts'
import {isCard} from '../../ui/cards/define-card.tsx'
import type {SiteConfig} from '../render/site-model.ts'

const LISTS = ['sections', 'removeSections', 'collections', 'css', 'frameHosts', 'server', 'studio']
const OPTIONS = [
  ...LISTS,
  'starter',
  'replaceSections',
  'header',
  'footer',
  'cards',
  'presets',
  'fonts',
]
const CARDS = ['post', 'caseStudy', 'teamMember']
const FRAME_HOST = /^https:\/\/(\*\.)?[a-z\d.-]+(:\d+)?$/i

/** `memo` and styled-components give objects. */
const isComponent = (value: unknown) =>
  typeof value === 'function' || Boolean(valueAt(value, '$$typeof') && !valueAt(value, 'props'))

/** Whether it has the shape that the later checks rely on. A config need not have been type-checked. */
function* shapeFaults(config: unknown): Generator<string, unknown, undefined> {
  if (!isRecord(config) || 'plugins' in config)
    return yield 'Its default export must be defineConfig({…}).'
  for (const [name, value] of Object.entries(config)) {
    if (!OPTIONS.includes(name))
      yield `There is no option "${name}". There are ${OPTIONS.join(', ')} and plugins.`
    if (LISTS.includes(name) && value !== undefined && !Array.isArray(value))
      yield `\`${name}\` must be a list.`
  }
  yield* lookFaults(config)
  for (const [list, maker] of Object.entries({
    sections: 'defineSection',
    collections: 'defineCollection',
  }))
    for (const [index, item] of listAt(config, list).entries())
      if (
        !stringAt(item, 'definition', 'name') ||
        !Array.isArray(valueAt(item, 'definition', 'fields'))
      )
        yield `Item ${index + 1} of \`${list}\` must come from ${maker}(), with a definition that has a name and fields.`
}

function* optionFaults(
  config: SiteConfig,
  starters: readonly string[],
): Generator<string, unknown, undefined> {
  const {header, footer, cards = {}, css = [], frameHosts = [], server = [], studio = []} = config
  const starter = valueAt(config, 'starter')
  if (starter !== undefined && !starters.some((each) => each === starter))
    yield `\`starter\` must be one of ${starters.join(', ')}.`
  for (const [name, part] of Object.entries({header, footer}))
    if (part !== undefined && !isComponent(part)) yield `\`${name}\` must be a component.`
  for (const [type, card] of Object.entries(cards)) {
    if (!CARDS.includes(type))
      yield `\`cards\` takes ${CARDS.join(', ')}. A collection of your own has its \`card\`.`
    else if (!isCard(card))
      yield `\`cards.${type}\` must come from defineCard(), called at the top level of a file.`
  }
  if (css.some((text) => typeof text !== 'string' || /^\S+\.css$/.test(text)))
    yield "`css` takes the text of style sheets: import styles from './site.css?inline'."
  for (const host of frameHosts)
    if (!FRAME_HOST.test(host))
      yield `"${host}" in \`frameHosts\` must be like https://player.example.com, with no path.`
  if (!server.every((each) => isRecord(valueAt(each, 'hooks'))))
    return yield 'Each of `server` must come from defineServer(), in a file of its own. Browsers get this one.'
  // Here, the build has put a function in the place of each.
  if (!studio.every((each) => typeof each === 'function'))
    yield 'Each of `studio` must come from defineStudio(), in a file of its own.'
}

function* routeFaults({server = []}: SiteConfig) {
  const seen = new Set<string>()
  for (const each of server) {
    for (const {method = 'GET', path} of each?.hooks?.routes ?? []) {
      const start = `${fileOf(each)}: The route ${method} ${path}`
      const [, first = ''] = path.split('/')
      if (!/^\/[^:*]/.test(path))
        yield `${start} must start with a slash and a name, or it would hide pages.`
      if (SERVER_ROUTES.includes(first) || first.startsWith('_'))
        yield `${start} is under /${first}, which is used by the site itself.`
      if (seen.has(method + path)) yield `${start} is there twice.`
      seen.add(method + path)
    }
  }
}

function* componentFaults({sections = [], replaceSections = {}, collections = []}: SiteConfig) {
  const drawn = [
    ...sections.map((each) => [each.definition.name, each] as const),
    ...Object.entries(replaceSections),
  ]
  for (const [name, own] of drawn)
    if (!isComponent(isDeclared(own) ? valueAt(own, 'component') : own))
      yield `${fileOf(own)}: The section "${name}" has no component.`
  for (const collection of collections)
    for (const part of ['card', 'page'] as const)
      if (part in collection && !isComponent(collection[part]))
        yield `${fileOf(collection)}: The ${part} of the collection "${collection.definition.name}" is not a component.`
}

/** Throws an error that names each mistake in a project's configuration, with its file. */
export function checkConfig(config: SiteConfig, starters: readonly string[]) {
  const inConfig = (faults: Iterable<string>) =>
    Array.from(faults, (fault) => `${CONFIG_FILE}: ${fault}`)
  const misshapen = inConfig(shapeFaults(config))
  const faults =
    misshapen.length > 0
      ? misshapen
      : [
          ...inConfig(optionFaults(config, starters)),
          ...modelFaults(config),
          ...componentFaults(config),
          ...routeFaults(config),
        ]
  if (faults.length > 0)
    throw new Error(`The configuration has mistakes.\n  ${faults.join('\n  ')}`)
}
