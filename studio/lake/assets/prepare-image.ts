import type {Metadata} from 'sharp'
import {LakeError, messageOf, tooLarge} from '../lake-error.ts'
import {limits} from '../limits.ts'

export const IMAGE_TYPES = {
  jpg: 'image/jpeg',
  png: 'image/png',
  webp: 'image/webp',
  gif: 'image/gif',
  avif: 'image/avif',
  svg: 'image/svg+xml',
} as const
export type ImageExtension = keyof typeof IMAGE_TYPES

const unsupported = (message: string) => new LakeError(415, 'unsupportedMediaError', message)
const USE_INSTEAD = 'Upload a JPEG, PNG, WebP, GIF, AVIF, TIFF or SVG image.'

function extensionOf({format}: Metadata): ImageExtension {
  if (format === 'jpeg') return 'jpg'
  if (format === 'heif') return 'avif'
  // Browsers cannot show TIFF.
  if (format === 'tiff') return 'png'
  if (format === 'png' || format === 'webp' || format === 'gif' || format === 'svg') return format
  throw unsupported(`This kind of image is not supported. ${USE_INSTEAD}`)
}

/** sharp cannot tell an animated PNG from a still one, nor say what it is that it cannot decode. */
async function kindOf(bytes: Buffer) {
  const {fileTypeFromBuffer} = await import('file-type')
  return fileTypeFromBuffer(bytes)
}

/** Clean files keep their bytes, so that exporting and importing an asset keeps its id. */
function needsRewrite({format, exif, xmp, iptc, comments, orientation = 1}: Metadata): boolean {
  return format === 'tiff' || orientation !== 1 || Boolean(exif ?? xmp ?? iptc ?? comments)
}

async function rewrite(bytes: Buffer, extension: Exclude<ImageExtension, 'svg'>): Promise<Buffer> {
  const {default: sharp} = await import('sharp')
  const animated = extension === 'gif' || extension === 'webp'
  const image = sharp(bytes, {animated, failOn: 'error', autoOrient: true}).keepIccProfile()
  if (extension === 'png' || extension === 'gif') return image.toFormat(extension).toBuffer()
  if (extension === 'avif') return image.avif({quality: 70, effort: 2}).toBuffer()
  return image.toFormat(extension === 'jpg' ? 'jpeg' : extension, {quality: 92}).toBuffer()
}

async function prepare(upload: Buffer) {
  const {default: sharp} = await import('sharp')
  const found = await sharp(upload, {limitInputPixels: false}).metadata()
  const extension = extensionOf(found)
  const pixels = found.width * found.height
  // A drawing has no pixels, whatever the size of its artboard.
  if (extension !== 'svg' && pixels > limits.uploadPixels) {
    const most = `An image may have at most ${limits.uploadPixels / 1e6} megapixels`
    throw tooLarge(`${most}, and this is ${found.width} by ${found.height}.`)
  }
  const frames = extension === 'gif' || extension === 'webp' ? (found.pages ?? 1) : 1
  // Converting these would take minutes, or keep only the first frame.
  const playsAsItIs =
    (frames > 1 && pixels * frames > limits.convertedAnimationPixels) ||
    (extension === 'png' && (await kindOf(upload))?.ext === 'apng')
  const bytes =
    extension !== 'svg' && !playsAsItIs && needsRewrite(found)
      ? await rewrite(upload, extension)
      : upload
  // Making the placeholder reads every pixel, so a damaged file fails here and not for visitors.
  const placeholder = await sharp(bytes, {failOn: 'error', limitInputPixels: false})
    .resize(20, 20, {fit: 'inside'})
    .png()
    .toBuffer()
  const {width, height} = found.autoOrient
  const metadata = {
    _type: 'sanity.imageMetadata',
    dimensions: {_type: 'sanity.imageDimensions', width, height, aspectRatio: width / height},
    ...(playsAsItIs && {playsAsItIs}),
    hasAlpha: found.hasAlpha,
    isOpaque: (await sharp(placeholder).stats()).isOpaque,
    lqip: `data:image/png;base64,${placeholder.toString('base64')}`,
  }
  return {bytes, extension, metadata}
}

/** Checks an upload, turns it upright, and drops camera and location data. */
export async function prepareImage(upload: Buffer) {
  try {
    return await prepare(upload)
  } catch (error) {
    if (error instanceof LakeError) throw error
    const kind = await kindOf(upload)
    if (kind?.ext === 'heic')
      throw unsupported('HEIC images are not supported. Export the photo as JPEG and upload that.')
    if (messageOf(error).includes('unsupported image format'))
      throw unsupported(
        kind?.mime.startsWith('image/')
          ? `${kind.ext.toUpperCase()} images are not supported. ${USE_INSTEAD}`
          : `This is not an image. ${USE_INSTEAD}`,
      )
    throw new LakeError(
      422,
      'damagedImageError',
      'The image is damaged or incomplete, and could not be read.',
    )
  }
}
