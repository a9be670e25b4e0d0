import {fillPlaceholders} from '../../../../schemas/rules/placeholders.ts'
import {stringAt, valueAt} from '../../../../schemas/rules/records.ts'
import type {Picture} from '../../../../schemas/values/resolved.ts'
import {editMarkOf} from './edit-marks.ts'
import {reject, tokenOf, type Resolver, type Scope} from './scope.ts'
import {defaultAltOf} from '../../../../schemas/media/default-alt.ts'

const IMAGE_ID = /^image-[a-zA-Z0-9]+-([1-9]\d*)x([1-9]\d*)-([a-z]+)$/
const FILE_ID = /^file-([a-zA-Z0-9]+)-([a-z0-9]+)$/
const FITTED = {fit: 'max', auto: 'format'} as const
const WHOLE = {left: 0, right: 0, top: 0, bottom: 0}

function fraction(value: unknown, ...path: string[]) {
  const found = valueAt(value, ...path)
  return typeof found === 'number' && found >= 0 && found <= 1 ? found : undefined
}

function cropOf(image: unknown) {
  const side = (name: string) => fraction(image, 'crop', name) ?? 0
  const crop = {left: side('left'), right: side('right'), top: side('top'), bottom: side('bottom')}
  return crop.left + crop.right < 0.99 && crop.top + crop.bottom < 0.99 ? crop : WHOLE
}

/** The hotspot is stored against the whole image; CSS needs it against the cropped one. */
function focusOf(image: unknown, {left, right, top, bottom}: typeof WHOLE) {
  const [x, y] = [fraction(image, 'hotspot', 'x'), fraction(image, 'hotspot', 'y')]
  if (x === undefined || y === undefined) return undefined
  const percent = (point: number, before: number, after: number) =>
    `${Math.round(100 * Math.min(1, Math.max(0, (point - before) / (1 - before - after))))}%`
  return `${percent(x, left, right)} ${percent(y, top, bottom)}`
}

async function isCutOut(id: string, {source}: Scope) {
  if (/-jpe?g$/.test(id)) return false
  return valueAt(await source.document(id, ['metadata']), 'metadata', 'isOpaque') === false
}

async function altOf(image: unknown, id: string, {source, locale}: Scope, takesDefault: boolean) {
  if (valueAt(image, 'decorative') === true) return undefined
  const own = stringAt(image, 'alt')
  if (own || !takesDefault) return own
  return defaultAltOf(await source.document(id, ['defaultAlt']), locale.language)
}

/** A picture with no field for its text, such as a logo, does not take the media library's either. */
export async function pictureOf(
  image: unknown,
  scope: Scope,
  takesDefaultAlt = false,
): Promise<Picture | undefined> {
  const id = tokenOf(valueAt(image, 'asset', '_ref'))
  // No asset yet is no fault: the upload may still be running.
  if (!id) return undefined
  const [, width, height, format] = IMAGE_ID.exec(id) ?? []
  if (!format) return reject(scope, `"${id}" is not an image`)

  // An SVG is served as it is, so a crop would change its box but not its drawing.
  const isVector = format === 'svg'
  const crop = isVector ? WHOLE : cropOf(image)
  const source = scope.images.withOptions({
    source: {asset: {_ref: id}, crop},
    ...(!isVector && FITTED),
  })
  const alt = await altOf(image, id, scope, takesDefaultAlt)
  const caption = stringAt(image, 'caption')
  return {
    url: source.url(),
    width: Math.ceil(Number(width) * (1 - crop.left - crop.right) - 0.01),
    height: Math.ceil(Number(height) * (1 - crop.top - crop.bottom) - 0.01),
    alt: fillPlaceholders(alt ?? '', scope.facts),
    caption: caption && fillPlaceholders(caption, scope.facts),
    cutOut: (await isCutOut(id, scope)) || undefined,
    focus: focusOf(image, crop),
    edit: editMarkOf(scope),
  }
}

export const resolveImage: Resolver = (shape, value, scope) =>
  pictureOf(
    value,
    scope,
    shape.fields?.some(({name}) => name === 'alt'),
  )

export function fileUrlOf(file: unknown, {filesUrl}: Scope) {
  const [, hash, extension] = FILE_ID.exec(tokenOf(valueAt(file, 'asset', '_ref')) ?? '') ?? []
  return hash && `${filesUrl}${hash}.${extension}`
}

export const resolveFile: Resolver = (_shape, value, scope) => {
  const url = fileUrlOf(value, scope)
  return url && {href: `${url}?dl=`}
}
