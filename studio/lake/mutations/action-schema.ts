import {z} from 'zod'
import {identifiedDocument, patchOperations, transactionId} from './mutation-schema.ts'

const id = z.string()
const revision = z.string().optional()
const purge = z.boolean().optional()

function documentAction<Name extends string, Shape extends z.ZodRawShape>(
  name: Name,
  shape: Shape,
) {
  return z.object({actionType: z.literal(`sanity.action.document.${name}` as const), ...shape})
}

const action = z.discriminatedUnion(
  'actionType',
  [
    documentAction('create', {
      publishedId: id,
      attributes: identifiedDocument,
      ifExists: z.enum(['fail', 'ignore']).default('fail'),
    }),
    documentAction('edit', {draftId: id, publishedId: id, patch: patchOperations}),
    documentAction('replaceDraft', {publishedId: id, attributes: identifiedDocument}),
    documentAction('publish', {
      draftId: id,
      publishedId: id,
      ifDraftRevisionId: revision,
      ifPublishedRevisionId: revision,
    }),
    documentAction('unpublish', {draftId: id, publishedId: id}),
    documentAction('discard', {draftId: id, purge}),
    documentAction('delete', {publishedId: id, includeDrafts: z.array(id).default([]), purge}),
    documentAction('version.create', {
      publishedId: id,
      document: identifiedDocument.optional(),
      baseId: id.optional(),
      versionId: id.optional(),
      ifBaseRevisionId: revision,
    }),
    documentAction('version.replace', {document: identifiedDocument}),
    documentAction('version.discard', {versionId: id, purge}),
    documentAction('version.unpublish', {versionId: id, publishedId: id}),
  ],
  {error: 'Not a document action that the embedded store supports'},
)

export const actionsRequest = z.object({
  actions: z.array(action),
  transactionId,
  dryRun: z.boolean().optional(),
})

export type Action = z.infer<typeof action>
