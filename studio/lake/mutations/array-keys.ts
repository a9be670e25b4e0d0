import {mapObjects} from '../documents/document.ts'
import {randomId} from '../documents/ids.ts'
import {mutateRequest, type Mutation} from './mutation-schema.ts'

/** Gives a `_key` to each object in an array that has none, in new documents and in patch values. */
export function withArrayKeys(mutations: Mutation[]): Mutation[] {
  const keyed = mutations.map((mutation) =>
    mapObjects(mutation, (object, inArray) =>
      inArray && object._key === undefined ? {...object, _key: randomId(6)} : object,
    ),
  )
  return mutateRequest.shape.mutations.parse(keyed)
}
