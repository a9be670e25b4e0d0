import {Schema} from '@sanity/schema'
import {builtinTypes} from '@sanity/schema/_internal'
import type {Schema as CompiledSchema} from '@sanity/types'
import {schemaTypes} from '../../../schemas/schema-types.ts'

/** The content model as the Studio sees it. */
export function compileSchema(): CompiledSchema {
  const parent = Schema.compile({name: 'studio', types: builtinTypes})
  return Schema.compile({name: 'pagewright', types: schemaTypes, parent})
}

export const isKnownType = (name: string) =>
  schemaTypes.some((type) => type.name === name && type.type === 'document')

/** The seed's ledger and scheduled versions, which no editor sees. */
export const isBookkeeping = (type: string) => type.startsWith('pagewright.')
