// What visitors attach and what a form gives. The embedded store keeps each while a private document holds it.
import type {Locale} from '../languages/locale.ts'
import {stringAt, valueAt} from '../rules/records.ts'

export interface PrivateFile {
  _type: 'privateFile'
  id: string
  name: string
  size: number
}

export const privateFile = ({id, name, size}: Omit<PrivateFile, '_type'>): PrivateFile => ({
  _type: 'privateFile',
  id,
  name,
  size,
})

export function readPrivateFile(stored: unknown) {
  const [id, name] = [stringAt(stored, 'id'), stringAt(stored, 'name')]
  return id && name
    ? privateFile({id, name, size: Number(valueAt(stored, 'size')) || 0})
    : undefined
}

/** Under the store's API. Without an id, it is where one is uploaded. */
export const privateFilePath = (dataset: string | undefined, id?: string) =>
  `/private-files/${dataset}${id ? `/${encodeURIComponent(id)}` : ''}`

export const GIVEN_FILE_TYPE = 'pagewright.formFile'

/** Each language version of a form can have one. */
export const givenFileIdOf = (formVersion: string) => `private.form-file.${formVersion}`

export const givenFileDocument = <File>(formVersion: string, file: File) => ({
  _id: givenFileIdOf(formVersion),
  _type: GIVEN_FILE_TYPE,
  file,
})

export const LINK_DAYS = 7

export const downloadPath = (token: string) => `/my/file/${token}`

export const downloadLink = ({token, name}: {token: string; name: string}, locale: Locale) => ({
  href: downloadPath(token),
  label: locale.say(locale.words.files.download, {name}),
})

export const linkExpiryOf = ({
  receivedAt,
  download,
}: {
  receivedAt: string
  download?: {givenAt?: string}
}) => new Date(Date.parse(download?.givenAt ?? receivedAt) + LINK_DAYS * 24 * 3_600_000)
