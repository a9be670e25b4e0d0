import {badRequest} from '../lake-error.ts'
import {limits} from '../limits.ts'
import type {ImageParams} from './image-params.ts'

export interface Size {
  width: number
  height: number
}
type Region = Size & {left: number; top: number}

/** Cut `region` from the source, scale it to `size`, and centre that on `canvas`. */
export interface Geometry {
  region: Region
  size: Size
  canvas: Size
}

const clamp = (value: number, min: number, max: number) => Math.min(Math.max(value, min), max)

function scale({width, height}: Size, factor: number): Size {
  return {
    width: Math.max(1, Math.round(width * factor)),
    height: Math.max(1, Math.round(height * factor)),
  }
}

const factorToFit = (size: Size, box: Size) =>
  Math.min(box.width / size.width, box.height / size.height)

/** True if rounding a side of either size by half a pixel explains their difference in shape. */
function isSameShape(a: Size, b: Size): boolean {
  return (
    Math.abs(a.width * b.height - a.height * b.width) <=
    Math.max(a.width, a.height, b.width, b.height) / 2
  )
}

function regionOf(source: Size, rect: Region = {left: 0, top: 0, ...source}): Region {
  // A crop that was rounded can overshoot the edge by a pixel.
  const width = Math.min(rect.width, source.width - rect.left)
  const height = Math.min(rect.height, source.height - rect.top)
  if (width < 1 || height < 1) throw badRequest('rect lies outside the image.')
  return {...rect, width, height}
}

function boxOf(region: Size, params: ImageParams): Size {
  const {w, h, dpr = 1} = params
  const factor = (w ? w / region.width : undefined) ?? (h ? h / region.height : 1)
  const natural = {width: w ?? region.width * factor, height: h ?? region.height * factor}
  const width = clamp(natural.width, params['min-w'] ?? 0, params['max-w'] ?? Infinity)
  const height = clamp(natural.height, params['min-h'] ?? 0, params['max-h'] ?? Infinity)
  const own = region.width * region.height
  // These never enlarge, and their box is only a bound.
  const mayFill =
    params.fit === 'max' || params.fit === 'min' ? Infinity : Math.max(own, limits.enlargedPixels)
  const largest = Math.min(
    limits.imageSide / Math.max(width, height),
    Math.sqrt(Math.min(limits.imagePixels, mayFill) / (width * height)),
  )
  return scale({width, height}, Math.min(dpr, largest))
}

function cropTo(region: Region, box: Size, source: Size, params: ImageParams): Region {
  const {width, height} = scale(box, factorToFit(box, region))
  const start = (
    from: number,
    spare: number,
    [low, high]: [string, string],
    focus: number | undefined,
  ) => {
    if (params.crop?.includes(low)) return from
    if (params.crop?.includes(high)) return from + spare
    return Math.round(clamp(focus ?? from + spare / 2, from, from + spare))
  }
  const [x, y] = [params['fp-x'], params['fp-y']]
  const left = x === undefined ? undefined : x * source.width - width / 2
  const top = y === undefined ? undefined : y * source.height - height / 2
  return {
    left: start(region.left, region.width - width, ['left', 'right'], left),
    top: start(region.top, region.height - height, ['top', 'bottom'], top),
    width,
    height,
  }
}

export function geometryOf(source: Size, params: ImageParams): Geometry {
  const {fit = 'clip', pad = 0} = params
  const region = regionOf(source, params.rect)
  const outer = boxOf(region, params)
  const box = {width: outer.width - 2 * pad, height: outer.height - 2 * pad}
  if (box.width < 1 || box.height < 1) throw badRequest('pad leaves no room for the image.')
  const padded = (size: Size) => ({
    size,
    canvas: {width: size.width + 2 * pad, height: size.height + 2 * pad},
  })

  if (fit === 'scale') return {region, ...padded(box)}
  if (fit === 'crop' || fit === 'min') {
    const size = fit === 'min' ? scale(box, Math.min(1, factorToFit(box, region))) : box
    return {
      region: params.crop === 'entropy' ? region : cropTo(region, box, source, params),
      ...padded(size),
    }
  }
  const factor = factorToFit(region, box)
  const mayGrow = fit === 'clip' || fit === 'fill'
  // The URL builder rounds its crop, which must not cost the caller a pixel of the size asked for.
  const fitted = isSameShape(region, box) ? box : scale(region, factor)
  const size = !mayGrow && factor > 1 ? scale(region, 1) : fitted
  return fit === 'fill' || fit === 'fillmax'
    ? {region, size, canvas: outer}
    : {region, ...padded(size)}
}
