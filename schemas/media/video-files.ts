import {stringAt, valueAt} from '../rules/records.ts'

/** What every current browser can play. */
export const VIDEO_EXTENSIONS = ['mp4', 'webm']
export const CAPTION_EXTENSIONS = ['vtt']

/** As a file input takes them. */
export const acceptOf = (extensions: string[]) => extensions.map((each) => `.${each}`).join()

export const isFileOf = (extensions: string[], file: unknown) =>
  extensions.some((extension) => stringAt(file, 'asset', '_ref')?.endsWith(`-${extension}`))

/** A video that was written through the API may not say where it comes from. */
export function isUploaded(video: unknown) {
  const source = stringAt(video, 'source')
  // In the preview, a text ends in the invisible characters of click-to-edit.
  return source ? source.startsWith('upload') : Boolean(valueAt(video, 'file', 'asset'))
}

/** A language's name in that language, for the player's menu. Undefined if there is no such code. */
export function languageNameOf(code: string) {
  try {
    return new Intl.DisplayNames([code, 'en'], {type: 'language', fallback: 'none'}).of(code)
  } catch {
    return undefined
  }
}
