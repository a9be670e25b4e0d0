import {existsSync, readdirSync} from 'node:fs'
import {join} from 'node:path'

export const pdf = (name = 'cv.pdf', text = 'one', size = 0) =>
  new File([`%PDF-1.4\n${text}`.padEnd(size)], name)

/** From names and values, in order. */
export function multipart(...entries) {
  const data = new FormData()
  for (const [name, value] of entries) data.append(name, value)
  return data
}

export function privateFilesIn(dataDir) {
  const folder = join(dataDir, 'private-files')
  return existsSync(folder) ? readdirSync(folder) : []
}

export const field = (kind, code, more = {}) => ({
  _key: code,
  _type: `${kind}Field`,
  code,
  label: code.toUpperCase(),
  ...more,
})

export const formSection = (form) => ({
  _key: 'apply',
  _type: 'contactForm',
  heading: 'Apply',
  form: {_type: 'reference', _ref: form, _weak: true},
})
