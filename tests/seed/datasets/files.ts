import {mkdirSync, writeFileSync} from 'node:fs'
import {dirname, join} from 'node:path'
import sharp from 'sharp'
import {temporaryFolder} from '../../studio/lake/start-lake.ts'

export const ndjson = (...documents) => documents.map((each) => JSON.stringify(each)).join('\n')

export const ref = (_ref) => ({_type: 'reference', _ref})

/** Writes files into a folder that lasts for the test, and returns the first one's path. */
export function save(files) {
  const folder = temporaryFolder()
  const paths = Object.entries(files).map(([name, content]) => {
    const path = join(folder, name)
    mkdirSync(dirname(path), {recursive: true})
    writeFileSync(path, content)
    return path
  })
  return paths[0]
}

export const saveDocuments = (...documents) => save({'data.ndjson': ndjson(...documents)})

export const picture = (background, width = 40) =>
  sharp({create: {width, height: 30, channels: 3, background}})
    .png()
    .toBuffer()

/** Every document, less what must differ between two stores. An asset's id is its content's hash. */
export async function contentOf(client) {
  const documents = await client.fetch('*', {}, {perspective: 'raw'})
  return documents.map(({_rev, ...document}) => {
    const {url: _url, _createdAt, _updatedAt, ...asset} = document
    return document._type.endsWith('Asset') ? asset : document
  })
}
