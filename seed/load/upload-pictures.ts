import {readFile} from 'node:fs/promises'
import {join} from 'node:path'
import type {SanityClient} from '@sanity/client'
import type {SeedDocument} from '../builders/documents.ts'
import {PICTURE_REF} from '../builders/picture.ts'
import {mapReferences, referencedIds} from './references.ts'

/** Uploads the pictures that the documents name, and returns the documents pointing at the assets. */
export async function uploadPictures(
  client: SanityClient,
  documents: SeedDocument[],
  folder: string,
) {
  const assetIds = new Map<string, string>()
  for (const id of referencedIds(documents)) {
    if (!id.startsWith(PICTURE_REF)) continue
    const filename = id.slice(PICTURE_REF.length)
    const asset = await client.assets.upload('image', await readFile(join(folder, filename)), {
      filename,
    })
    assetIds.set(id, asset._id)
  }
  return mapReferences(documents, (reference) => ({
    ...reference,
    _ref: assetIds.get(reference._ref) ?? reference._ref,
  }))
}
