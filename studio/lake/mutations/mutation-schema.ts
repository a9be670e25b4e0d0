import {z} from 'zod'
import {patchPath} from './patch-path.ts'

const byPath = <T extends z.ZodType>(value: T) =>
  z.record(patchPath, value, {error: 'Expected values by valid paths'}).optional()
const items = z.array(z.unknown())

export const patchOperations = z.strictObject({
  ifRevisionID: z.string().optional(),
  setIfMissing: byPath(z.unknown()),
  set: byPath(z.unknown()),
  unset: z.array(patchPath).optional(),
  diffMatchPatch: byPath(z.string()),
  inc: byPath(z.number()),
  dec: byPath(z.number()),
  insert: z
    .union(
      [
        z.strictObject({before: patchPath, items}),
        z.strictObject({after: patchPath, items}),
        z.strictObject({replace: patchPath, items}),
      ],
      {error: 'insert needs "items" and one of "before", "after" or "replace"'},
    )
    .optional(),
})

const selection = {
  id: z.string().optional(),
  query: z.string().optional(),
  params: z.record(z.string(), z.unknown()).optional(),
}
const selectsOneWay = ({id, query}: Selection) => (id === undefined) !== (query === undefined)
const ID_OR_QUERY = 'Give either "id" or "query"'

const newDocument = z.looseObject({_id: z.string().optional(), _type: z.string()})
export const identifiedDocument = z.looseObject({_id: z.string(), _type: z.string()})

const mutation = z
  .strictObject({
    create: newDocument.optional(),
    createIfNotExists: identifiedDocument.optional(),
    createOrReplace: newDocument.optional(),
    patch: patchOperations.extend(selection).refine(selectsOneWay, ID_OR_QUERY).optional(),
    delete: z
      .strictObject({...selection, purge: z.boolean().optional()})
      .refine(selectsOneWay, ID_OR_QUERY)
      .optional(),
  })
  .refine((value) => Object.keys(value).length === 1, 'A mutation holds exactly one operation')

export const transactionId = z
  .string()
  .regex(/^[\w.-]{1,128}$/, 'Use up to 128 letters, digits, ".", "_" and "-"')
  .optional()

export const mutateRequest = z.object({mutations: z.array(mutation), transactionId})

export type Selection = z.infer<z.ZodObject<typeof selection>>
export type PatchOperations = z.infer<typeof patchOperations>
export type Mutation = z.infer<typeof mutation>
