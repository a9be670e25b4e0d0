// A document's revision is the id of the transaction that wrote it. An import names itself in those
// ids, which tells what it brought together without changing a document or a date.
import {stringAt} from './records.ts'

/** `digest` is hexadecimal, and the same for all of one import. */
export const importRevisionPrefix = (digest: string) => `import-${digest.slice(0, 12)}-`

/** The import that wrote a revision, if one did. */
export const importOf = (revision: unknown) =>
  /^import-([\da-f]{12})-/.exec(stringAt(revision) ?? '')?.[1]
