import {LakeError} from '../lake-error.ts'

/** Shaped like hosted Sanity's, since clients branch on the type of the first item. */
export function mutationError(
  status: number,
  type: string,
  description: string,
  details: object = {},
) {
  return new LakeError(status, 'mutationError', 'The transaction was refused', {
    items: [{error: {type, description, ...details}}],
  })
}

export const alreadyExists = (id: string) =>
  mutationError(409, 'documentAlreadyExistsError', `Document "${id}" already exists`, {id})

export const missingDocument = (id: string) =>
  mutationError(404, 'documentNotFoundError', `Document "${id}" does not exist`, {id})

export const invalidPatch = (id: string, reason: string, status = 400) =>
  mutationError(status, 'invalidPatchError', `Cannot patch document "${id}": ${reason}`, {id})
