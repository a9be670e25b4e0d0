// The store runs no schema validation, so any stored value may be missing or malformed. This one
// pass checks a document against its definition and fills in its links, images and references.
import {expand} from '../../../../schemas/values/shape.ts'
import {loadFormSettings} from './form-setup.ts'
import {resolveAppointment} from './appointments.ts'
import {resolveFile, resolveImage} from './assets.ts'
import {resolveArray, resolveObject} from './containers.ts'
import {resolveForm} from './forms.ts'
import {resolveLink} from './links.ts'
import {listResolvers} from './lists.ts'
import {resolveEmbed, resolveVideo} from './media.ts'
import {resolveBlock, resolveRichText} from './portable-text.ts'
import {resolveReference} from './references.ts'
import * as scalars from './scalars.ts'
import {tokenOf, type Resolver} from './scope.ts'
import {resolveSections} from './sections.ts'
import {resolveTable} from './table.ts'

const resolvers: Record<string, Resolver> = {
  string: scalars.resolveText,
  text: scalars.resolveText,
  email: scalars.resolveText,
  url: scalars.resolveText,
  number: scalars.resolveNumber,
  boolean: scalars.resolveBoolean,
  date: scalars.resolveDate,
  datetime: scalars.resolveDate,
  slug: scalars.resolveSlug,
  pageKind: (_shape, value) => tokenOf(value),
  projectCategory: (_shape, value) => tokenOf(value),
  icon: scalars.resolveIcon,
  image: resolveImage,
  file: resolveFile,
  object: resolveObject,
  array: resolveArray,
  reference: resolveReference,
  siteLink: resolveLink,
  table: resolveTable,
  videoClip: resolveVideo,
  embedAddress: resolveEmbed,
  block: resolveBlock,
  simpleText: resolveRichText,
  blockContent: resolveRichText,
  sections: resolveSections,
  'pagewright.chosenAppointment': resolveAppointment,
}

/** These stand for other documents, so they run even when nothing is stored. */
const providers: Record<string, Resolver> = {
  ...listResolvers,
  'pagewright.chosenForm': resolveForm,
  formSetup: async (_shape, _value, scope) => (await loadFormSettings(scope)).setup,
}

export const resolveValue: Resolver = (field, value, scope) => {
  const shape = expand(field)
  const provide = providers[field.type]
  if (provide) return provide(shape, value, scope)
  if (value === undefined || value === null) return undefined
  const resolver = resolvers[field.type] ?? resolvers[shape.type]
  // Such as the type of a Studio plugin, which only the project's own component knows.
  if (!resolver) return value
  // In code, braces are code.
  return resolver(shape, value, field.name === 'code' ? {...scope, facts: {}} : scope)
}
