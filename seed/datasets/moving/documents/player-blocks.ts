import {readVideoAddress} from '../../../../schemas/media/video-address.ts'
import {VIDEO_EXTENSIONS} from '../../../../schemas/media/video-files.ts'
import type {UnknownRecord} from '../../../../schemas/rules/records.ts'
import type {Player} from '../html/pieces.ts'
import {extensionOf, kindOf} from '../media/obtain.ts'
import type {Making} from './links.ts'
import {literal, literalIfAny} from './literal.ts'
import {fileNameOf, imageOf, pictureBlocksOf} from './picture-blocks.ts'
import {lineOf} from './text-block.ts'

/** The addresses of Flash players, as their services spell them today. */
const modernised = (src: string) =>
  src
    .replace(/(youtube(?:-nocookie)?\.com\/v\/[\w-]{11})&/, '$1?')
    .replace(/^.*\bvimeo\.com\/moogaloop\.swf\?.*?clip_id=(\d+).*/, 'https://vimeo.com/$1')
    .replace(
      /^.*\bdailymotion\.com\/(?:swf|embed)\/(?:video\/)?(\w+).*/,
      'https://www.dailymotion.com/video/$1',
    )

/** A video where the site can play it. Anything else becomes a download or a link. */
export function playerBlocksOf(player: Player, making: Making): UnknownRecord[] {
  const {directory, media, arrival} = making
  const {title, caption, poster} = player
  const src = modernised(player.src)
  const clipOf = (fields: UnknownRecord) => ({
    _type: 'videoClip',
    ...fields,
    title: literal(title ?? caption ?? arrival.item.title),
    caption: literalIfAny(caption),
    poster:
      poster && imageOf({src: poster}, making) && media.fieldOf(media.at(poster, arrival.item)),
  })

  const hosted = readVideoAddress(src)
  if ('href' in hosted)
    return [
      clipOf({
        source: 'address',
        url: hosted.href,
        shape: hosted.isUpright ? 'upright' : undefined,
      }),
    ]
  const target = directory.targetOf(src, arrival.item)
  const upload = target?.type === 'upload' ? target.upload : undefined
  const file = media.fieldOf(upload)
  if (!upload || !file) {
    if (!target) arrival.note('embed', src)
    return [...lineOf(title ?? src, making, src), ...lineOf(caption, making)]
  }
  if (kindOf(upload) === 'image')
    return pictureBlocksOf({type: 'picture', src, alt: title, caption}, making)
  if (VIDEO_EXTENSIONS.includes(extensionOf(upload))) return [clipOf({source: 'upload', file})]
  arrival.note('changed', `${fileNameOf(upload)} is a download`)
  const label = literal(title ?? fileNameOf(upload))
  return [{_type: 'download', label, file}, ...lineOf(caption, making)]
}
