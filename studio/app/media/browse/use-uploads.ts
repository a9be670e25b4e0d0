import pLimit from 'p-limit'
import {useState} from 'react'
import {useClient} from 'sanity'
import {API} from '../../data/use-live-query.ts'
import {wasRefused} from '../../data/write-once.ts'
import {reasonOf} from '../../parts/use-loaded.ts'
import {suits, type Wanted} from './filter.ts'

const AT_ONCE = 3
const PICTURE = /^image\/(jpeg|png|gif|webp|avif|tiff|svg|hei[cf])/

export interface Upload {
  file: File
  /** Set once it is stored. */
  id?: string
  problem?: string
  mayRetry?: boolean
}

const isPending = ({id, problem}: Upload) => !id && !problem

/** One file that fails holds up no other. `then` is given each that was stored. */
export function useUploads(wanted: Wanted | undefined, then: (id: string) => Promise<unknown>) {
  const client = useClient(API)
  const [limit] = useState(() => pLimit(AT_ONCE))
  const [uploads, setUploads] = useState<Upload[]>([])
  const note = (upload: Upload) =>
    setUploads((all) => all.map((each) => (each.file === upload.file ? upload : each)))

  async function send(file: File): Promise<Upload> {
    const kind = wanted?.kind ?? (PICTURE.test(file.type) ? 'image' : 'file')
    const _id = `${kind}-${file.name.split('.').at(-1)?.toLowerCase()}`
    if (wanted && !suits({_id, mimeType: file.type}, wanted))
      return {file, problem: `This place takes only ${wanted.accept}.`}
    try {
      const stored = await client.assets.upload(kind, file, {filename: file.name})
      await then(stored._id)
      return {file, id: stored._id}
    } catch (error) {
      return wasRefused(error)
        ? {file, problem: reasonOf(error)}
        : {file, problem: 'The store did not answer.', mayRetry: true}
    }
  }

  function add(files: File[]) {
    // What failed stays listed until it is dismissed.
    setUploads((all) => [
      ...all.filter((each) => !files.includes(each.file) && (all.some(isPending) || !each.id)),
      ...files.map((file) => ({file})),
    ])
    for (const file of files) void limit(send, file).then(note)
  }

  return {
    uploads,
    pending: uploads.filter(isPending).length,
    add,
    clear: () => setUploads((all) => all.filter(isPending)),
  }
}
