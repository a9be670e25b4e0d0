import {readFile} from 'node:fs/promises'
import {join} from 'node:path'
import type {SanityClient} from '@sanity/client'
import {
  GIVEN_FILE_TYPE,
  privateFile,
  privateFilePath,
} from '../../../schemas/forms/private-files.ts'
import {stringAt} from '../../../schemas/rules/records.ts'
import type {SeedDocument} from '../../starters/builders/documents.ts'
import {fetchThrough, isEmbedded, withToken} from '../store/target.ts'

const WITHOUT_PROMISE = {
  sequel: 'message',
  successTitle: undefined,
  successText: undefined,
  mailSubject: undefined,
  mailText: undefined,
}

/** Hosted Sanity has no private files. There, a form that would give one has the standard thanks, and staff answer it. */
export function keptBy(client: SanityClient, documents: SeedDocument[]): SeedDocument[] {
  if (isEmbedded(client)) return documents
  return documents.flatMap((each) => {
    if (each._type === GIVEN_FILE_TYPE) return []
    return each.sequel === 'file' ? {...each, ...WITHOUT_PROMISE} : each
  })
}

async function upload(client: SanityClient, folder: string, name: string) {
  const body = await readFile(join(folder, name))
  const url = client.getUrl(privateFilePath(client.config().dataset))
  const reply = await fetchThrough(client, url, {...withToken(client), method: 'POST', body})
  const text = await reply.text()
  const id = reply.ok && stringAt(JSON.parse(text), 'id')
  if (!id) throw new Error(`${name} could not be uploaded: ${text}`)
  return privateFile({id, name, size: body.length})
}

/** Uploads the files that forms give, and returns the documents holding them. */
export const uploadGivenFiles = (client: SanityClient, documents: SeedDocument[], folder: string) =>
  Promise.all(
    documents.map(async (document) => {
      const name = document._type === GIVEN_FILE_TYPE && stringAt(document, 'file', 'name')
      return name ? {...document, file: await upload(client, folder, name)} : document
    }),
  )
