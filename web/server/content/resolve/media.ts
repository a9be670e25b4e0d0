import {readEmbedAddress} from '../../../../schemas/media/embed-address.ts'
import {readVideoAddress} from '../../../../schemas/media/video-address.ts'
import {
  CAPTION_EXTENSIONS,
  isFileOf,
  isUploaded,
  languageNameOf,
  VIDEO_EXTENSIONS,
} from '../../../../schemas/media/video-files.ts'
import {fillPlaceholders} from '../../../../schemas/rules/placeholders.ts'
import {listAt, stringAt, valueAt} from '../../../../schemas/rules/records.ts'
import type {Picture, Video, VideoFile} from '../../../../schemas/values/resolved.ts'
import {fileUrlOf, pictureOf} from './assets.ts'
import {keysOf} from './containers.ts'
import {editMarkOf} from './edit-marks.ts'
import {reject, tokenOf, within, type Resolver, type Scope} from './scope.ts'

const [WIDE, UPRIGHT] = [16 / 9, 9 / 16]
const RATIOS = new Map(Object.entries({wide: WIDE, square: 1, upright: UPRIGHT}))

type Playable = Pick<Video, 'source' | 'ratio'> | undefined

function tracksOf(video: unknown, scope: Scope): VideoFile['tracks'] {
  const stored = listAt(video, 'captions')
  return keysOf(stored).flatMap((_key, index) => {
    const file = valueAt(stored[index], 'file')
    const src = isFileOf(CAPTION_EXTENSIONS, file) && fileUrlOf(file, scope)
    const language = tokenOf(valueAt(stored[index], 'language')) ?? ''
    const label = languageNameOf(language)
    if (src && label) return {_key, src, language, label}
    return reject(within(scope, `.captions[${_key}]`), 'needs a WebVTT file and a language') ?? []
  })
}

function uploaded(video: unknown, poster: Picture | undefined, scope: Scope): Playable {
  const file = valueAt(video, 'file')
  const href = isFileOf(VIDEO_EXTENSIONS, file) && fileUrlOf(file, scope)
  if (!href) return reject(scope, 'has no MP4 or WebM file')
  // The file's own shape is not known until it plays.
  const ratio = poster ? poster.width / poster.height : WIDE
  return {source: {href, tracks: tracksOf(video, scope)}, ratio}
}

function hosted(video: unknown, scope: Scope): Playable {
  const read = readVideoAddress(tokenOf(valueAt(video, 'url')) ?? '')
  if ('problem' in read) return reject(scope, `cannot be played. ${read.problem}`)
  const {isUpright, ...source} = read
  return {source, ratio: isUpright ? UPRIGHT : WIDE}
}

export const resolveVideo: Resolver = async (_shape, value, scope): Promise<Video | undefined> => {
  const poster = await pictureOf(valueAt(value, 'poster'), within(scope, '.poster'))
  const playable = isUploaded(value) ? uploaded(value, poster, scope) : hosted(value, scope)
  if (!playable) return undefined
  const [title, caption] = ['title', 'caption'].map((name) => {
    const text = stringAt(value, name)
    return text && fillPlaceholders(text, scope.facts)
  })
  const ratio = RATIOS.get(tokenOf(valueAt(value, 'shape')) ?? '') ?? playable.ratio
  return {...playable, ratio, title, caption, poster, edit: editMarkOf(scope)}
}

/** The API runs no validation, so this is what holds a page to the allowed hosts. */
export const resolveEmbed: Resolver = (_shape, value, scope) => {
  const read = readEmbedAddress(tokenOf(value) ?? '', scope.model.frameHosts)
  return 'problem' in read ? reject(scope, `is refused. ${read.problem}`) : read
}
