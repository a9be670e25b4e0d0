import {isRecord, stringAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import type {Section} from '../../../../schemas/sections/registry.ts'
import type {Resolved} from '../../../../schemas/values/infer.ts'
import type {Shape} from '../../../../schemas/values/shape.ts'
import {resolveFields} from './containers.ts'
import type {Scope} from './scope.ts'

/** Undefined when a required field is unusable. This is where stored values become typed ones. */
export async function resolveDocument<const Definition extends Shape>(
  definition: Definition,
  document: UnknownRecord,
  scope: Scope,
) {
  const at = typeof document._id === 'string' ? document._id : scope.at
  // Whatever has an address is still worth serving when it has lost its title.
  const title = stringAt(document, 'title') ?? stringAt(document, 'slug', 'current')
  const fields = await resolveFields(
    definition,
    {...document, title},
    {...scope, at, documentType: definition.name},
  )
  return fields?.resolved as Resolved<Definition, Section> | undefined
}

/** A singleton's required fields all have starting values, so a missing one still resolves. */
export async function resolveSingleton<const Definition extends Shape>(
  definition: Definition,
  stored: unknown,
  scope: Scope,
): Promise<Resolved<Definition, Section>> {
  const resolved = await resolveDocument(definition, isRecord(stored) ? stored : {}, scope)
  if (!resolved) throw new Error(`A required field of ${definition.name} has no initialValue.`)
  return resolved
}
