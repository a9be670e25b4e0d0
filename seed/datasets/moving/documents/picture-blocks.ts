import {posix} from 'node:path'
import type {UnknownRecord} from '../../../../schemas/rules/records.ts'
import type {Picture} from '../html/pieces.ts'
import type {Upload} from '../old-site.ts'
import type {Making} from './links.ts'
import {literalIfAny} from './literal.ts'
import {lineOf} from './text-block.ts'

export const fileNameOf = ({name}: Upload) => posix.basename(name)

/** The value of an image field, if the picture is the old site's own and can be had. */
export function imageOf({src, alt}: Pick<Picture, 'src' | 'alt'>, {media, arrival}: Making) {
  const upload = media.at(src, arrival.item)
  const field = media.fieldOf(upload)
  if (!upload) arrival.note('outside', src)
  else if (field?._type === 'file') arrival.note('changed', `${upload.name} cannot be shown`)
  return field?._type === 'image' ? {...field, alt: literalIfAny(alt ?? upload?.alt)} : undefined
}

/** A picture here leads nowhere. A file that it led to is linked under it, so that none is lost. */
function linkUnder({src, href}: Picture, making: Making) {
  const {directory, media, arrival} = making
  if (!href || href === src) return []
  const target = directory.targetOf(href, arrival.item)
  if (target?.type === 'upload') {
    const isOther = target.upload.key !== media.at(src, arrival.item)?.key
    return isOther && media.fieldOf(target.upload)
      ? lineOf(fileNameOf(target.upload), making, href)
      : []
  }
  if (target?.type !== 'item' || target.arrival !== arrival) arrival.note('unlinked', href)
  return []
}

/** Of a picture that cannot be shown, the caption stays, and a link if it is anywhere to be seen. */
export function pictureBlocksOf(picture: Picture, making: Making): UnknownRecord[] {
  const {src, alt, caption} = picture
  const image = imageOf(picture, making)
  const below = linkUnder(picture, making)
  if (image) return [{...image, caption: literalIfAny(caption)}, ...below]
  const upload = making.media.at(src, making.arrival.item)
  const isThere = upload ? making.media.fieldOf(upload) : !src.startsWith('data:')
  const link = isThere ? lineOf(alt ?? (upload ? fileNameOf(upload) : src), making, src) : []
  return [...link, ...lineOf(caption, making), ...below]
}

export function galleryBlocksOf(pictures: Picture[], making: Making): UnknownRecord[] {
  const blocks = pictures.flatMap((picture) => pictureBlocksOf(picture, making))
  const images = blocks.filter(({_type}) => _type === 'image')
  if (images.length < 2) return blocks
  return [{_type: 'imageGallery', images}, ...blocks.filter(({_type}) => _type !== 'image')]
}
