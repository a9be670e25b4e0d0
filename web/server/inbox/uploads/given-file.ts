import type {SanityClient} from '@sanity/client'
import {givenFileIdOf, readPrivateFile} from '../../../../schemas/forms/private-files.ts'
import type {PrivateFiles} from '../../base/store.ts'

export interface GivingOptions {
  client: SanityClient
  privateFiles?: PrivateFiles
}

/** That of the language version or, failing that, the original's. An import brings no bytes. */
export async function findGivenFile(
  {form, formVersion}: {form?: string; formVersion?: string},
  {client, privateFiles}: GivingOptions,
) {
  if (!privateFiles || !form || !formVersion) return undefined
  const ids = [...new Set([formVersion, form])].map(givenFileIdOf)
  for (const document of await client.getDocuments(ids)) {
    const file = readPrivateFile(document?.file)
    if (file && (await privateFiles.read(file.id, {method: 'HEAD'}))) return file
  }
  return undefined
}
