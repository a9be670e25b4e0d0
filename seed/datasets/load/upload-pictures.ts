import {readFile} from 'node:fs/promises'
import {join} from 'node:path'
import type {SanityClient} from '@sanity/client'
import {PICTURE_REF, type SeedDocument} from '../../starters/builders/documents.ts'
import type {Progress} from '../progress.ts'
import {upload} from '../store/write.ts'
import {mapReferences, referencedIds} from './references.ts'

/** Uploads the pictures that the documents name, and returns the documents pointing at the assets. */
export async function uploadPictures(
  client: SanityClient,
  documents: SeedDocument[],
  folder: string,
  progress?: Progress,
) {
  const assetIds = new Map<string, string>()
  const ids = [...referencedIds(documents)].filter((id) => id.startsWith(PICTURE_REF))
  for (const id of ids) {
    const filename = id.slice(PICTURE_REF.length)
    const asset = await upload(client, 'image', await readFile(join(folder, filename)), filename)
    assetIds.set(id, asset._id)
    progress?.('Uploading pictures', assetIds.size, ids.length)
  }
  return mapReferences(documents, (reference) => ({
    ...reference,
    _ref: assetIds.get(reference._ref) ?? reference._ref,
  }))
}
