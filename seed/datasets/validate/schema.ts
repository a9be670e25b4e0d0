import {Schema} from '@sanity/schema'
import {builtinTypes} from '@sanity/schema/_internal'
import type {Schema as CompiledSchema} from '@sanity/types'
import {typesLacking} from '../../../schemas/model/check-types.ts'
import type {Model} from '../../../schemas/model/model.ts'

/** The content model as the Studio sees it. */
export function compileSchema(model: Model): CompiledSchema {
  const parent = Schema.compile({name: 'studio', types: builtinTypes})
  // A Studio plugin may define types that only the Studio has.
  const standIns = typesLacking(model).map((name) => ({name, type: 'object', fields: []}))
  return Schema.compile({name: 'pagewright', types: [...model.schemaTypes, ...standIns], parent})
}

export const isKnownType = (name: string, {schemaTypes}: Model) =>
  schemaTypes.some((type) => type.name === name && type.type === 'document')

/** The seed's ledger and scheduled versions, which no editor sees. */
export const isBookkeeping = (type: string, {documentTypes}: Model) =>
  type.startsWith('pagewright.') && !documentTypes.has(type)
