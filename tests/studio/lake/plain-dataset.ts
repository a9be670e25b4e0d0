import type {LakeDocument} from '../../../studio/lake/documents/document.ts'

/** The perspectives, written the slow and obvious way. */
export function datasetFor(stored: LakeDocument[], perspective: string): LakeDocument[] {
  const published = stored.filter(({_id}) => !/^(drafts|versions)\./.test(_id))
  const drafts = stored.filter(({_id}) => _id.startsWith('drafts.'))
  const overlaid = [...published, ...drafts].map((each) => ({
    ...each,
    _id: each._id.replace('drafts.', ''),
    _originalId: each._id,
  }))
  const chosen = perspective === 'raw' ? stored : perspective === 'published' ? published : overlaid
  return [...new Map(chosen.map((each) => [each._id, each])).values()].toSorted((a, b) =>
    a._id < b._id ? -1 : 1,
  )
}
