import {isRecord, type LakeDocument} from '../documents/document.ts'
import {isPrivateId} from '../documents/ids.ts'

export const PRIVATE_FOLDER = 'private-files'
export const FILE_TYPE = 'privateFile'

const FILE_ID = /^[0-9a-f]{32}$/

function filesIn(value: unknown): {id: string; name: string}[] {
  if (Array.isArray(value)) return value.flatMap(filesIn)
  if (!isRecord(value)) return []
  const {_type, id, name} = value
  if (_type !== FILE_TYPE) return Object.values(value).flatMap(filesIn)
  if (typeof id !== 'string' || !FILE_ID.test(id)) return []
  return [{id, name: typeof name === 'string' && name ? name : id}]
}

/** Only a private document can hold a file, so no other role can reach one or keep it from going. */
export const filesHeldBy = (document: LakeDocument | undefined) =>
  document && isPrivateId(document._id) ? filesIn(document) : []

export const fileIdsIn = (document: LakeDocument | undefined) =>
  filesHeldBy(document).map(({id}) => id)

export const isFileId = (id: string) => FILE_ID.test(id)
