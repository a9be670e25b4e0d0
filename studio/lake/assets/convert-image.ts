import type {Sharp} from 'sharp'
import type {Geometry, Size} from './image-geometry.ts'
import type {ImageParams} from './image-params.ts'
import type {ImageExtension} from './prepare-image.ts'

export interface Conversion {
  source: Size
  geometry: Geometry
  format: Exclude<ImageExtension, 'svg'>
  params: ImageParams
}

const WIDEST_ON_A_PAGE = 2048

/** Anyone may ask for what no page does. Such work has its own queue, so no page's picture waits. */
export function isCostly({geometry: {region, canvas}, params}: Conversion): boolean {
  const enlarges = canvas.width > region.width || canvas.height > region.height
  const filters = Boolean(params.blur ?? params.sharp) || params.crop === 'entropy'
  return (
    enlarges ||
    filters ||
    canvas.width > WIDEST_ON_A_PAGE ||
    params.fm === 'avif' ||
    params.fm === 'gif'
  )
}

function encode(image: Sharp, {format, params}: Conversion): Sharp {
  const quality = Math.max(1, Math.round(params.q ?? 75))
  if (format === 'jpg') return image.jpeg({quality, progressive: params.fm === 'pjpg'})
  if (format === 'webp') return image.webp({quality})
  // The default effort takes several times as long, for a few percent of the size.
  if (format === 'avif') return image.avif({quality, effort: 2})
  return image.toFormat(format)
}

function adjust(image: Sharp, {blur, sharp: sharpen, sat, invert, flip, or}: ImageParams): void {
  if (blur) image.blur(Math.min(100, Math.max(0.3, blur / 4)))
  if (sharpen) image.sharpen({sigma: 0.5 + sharpen / 50})
  if (sat) image.modulate({saturation: 1 + sat / 100})
  if (invert) image.negate({alpha: false})
  if (flip) image.flop(flip.includes('h')).flip(flip.includes('v'))
  if (or) image.rotate(or)
}

export async function convertImage(file: string, conversion: Conversion): Promise<Buffer> {
  const {default: sharp} = await import('sharp')
  const {source, geometry, format, params} = conversion
  const {region, size, canvas} = geometry
  const animated =
    (format === 'gif' || format === 'webp') &&
    !params.frame &&
    !params.or &&
    !params.flip &&
    params.crop !== 'entropy'
  const isCropped = region.width < source.width || region.height < source.height
  const image = sharp(file, {animated, failOn: 'error', limitInputPixels: isCropped})
  image.timeout({seconds: 30})

  // Left alone, sharp shrinks a JPEG while decoding it, and draws an SVG at the final size.
  if (isCropped) image.extract(region)
  const byEntropy = params.crop === 'entropy' && (params.fit === 'crop' || params.fit === 'min')
  image.resize({...size, ...(byEntropy ? {fit: 'cover', position: 'entropy'} : {fit: 'fill'})})

  const background = params.bg ?? (format === 'jpg' ? '#fff' : '#0000')
  const [spareX, spareY] = [canvas.width - size.width, canvas.height - size.height]
  if (spareX > 0 || spareY > 0) {
    const [across, down] =
      params.or === 90 || params.or === 270 ? [spareY, spareX] : [spareX, spareY]
    const [left, top] = [Math.floor(across / 2), Math.floor(down / 2)]
    image.extend({left, top, right: across - left, bottom: down - top, background})
  }
  if (params.bg ?? format === 'jpg') image.flatten({background})
  adjust(image, params)
  return encode(image, conversion).toBuffer()
}
