import type {Framed} from '../values/resolved.ts'
import {readPasted} from './pasted.ts'

const YOUTUBE_PLAYER = 'https://www.youtube-nocookie.com'
const VIMEO_PLAYER = 'https://player.vimeo.com'
export const PLAYER_ORIGINS = [YOUTUBE_PLAYER, VIMEO_PLAYER]

const YOUTUBE_HOST = /^((www|m|music)\.)?(youtube(-nocookie)?\.com|youtu\.be)$/
const VIMEO_HOST = /^((www|player)\.)?vimeo\.com$/
/** The two words stand where an id would, and have its length. */
const YOUTUBE_ID = /^(?!videoseries|live_stream)[\w-]{11}$/
const VIMEO_PATH =
  /^(?:\/video|\/manage\/videos|\/channels\/[^/]+|\/(?:groups|showcase|album)\/[^/]+\/videos?)?\/(\d+)(?:\/([\da-f]+))?\/?$/

export type HostedVideo = Framed & {isUpright: boolean}

export const isVideoHost = ({hostname}: URL) =>
  YOUTUBE_HOST.test(hostname) || VIMEO_HOST.test(hostname)

/** In seconds, from `90`, `90s` or `1h2m3s`. */
function startOf({searchParams, hash}: URL) {
  const time =
    searchParams.get('t') ??
    searchParams.get('start') ??
    new URLSearchParams(hash.slice(1)).get('t')
  const [, hours = 0, minutes = 0, seconds = 0] =
    /^(?:(\d{1,3})h)?(?:(\d{1,4})m)?(?:(\d{1,6})(?:\.\d+)?s?)?$/.exec(time ?? '') ?? []
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)
}

function youTubeIdOf({hostname, pathname, searchParams}: URL) {
  const [, first = '', second] = pathname.split('/')
  if (hostname.endsWith('youtu.be')) return first
  return /^(embed|shorts|live|v)$/.test(first) ? second : searchParams.get('v')
}

function onYouTube(url: URL): HostedVideo | undefined {
  const id = youTubeIdOf(url)
  if (!id || !YOUTUBE_ID.test(id)) return undefined
  const start = startOf(url)
  return {
    service: 'YouTube',
    href: `https://www.youtube.com/watch?v=${id}${start ? `&t=${start}s` : ''}`,
    frameSrc: `${YOUTUBE_PLAYER}/embed/${id}?autoplay=1&playsinline=1&rel=0${start ? `&start=${start}` : ''}`,
    isUpright: url.pathname.startsWith('/shorts/'),
  }
}

function onVimeo(url: URL): HostedVideo | undefined {
  const [, id, inPath] = VIMEO_PATH.exec(url.pathname) ?? []
  if (!id) return undefined
  // An unlisted video plays only with its hash.
  const hash = inPath ?? url.searchParams.get('h')?.match(/^[\da-f]+$/)?.[0]
  const start = startOf(url)
  const time = start ? `#t=${start}s` : ''
  return {
    service: 'Vimeo',
    href: `https://vimeo.com/${id}${hash ? `/${hash}` : ''}${time}`,
    frameSrc: `${VIMEO_PLAYER}/video/${id}?${hash ? `h=${hash}&` : ''}autoplay=1&dnt=1${time}`,
    isUpright: false,
  }
}

/** The video that an editor's address or embed code stands for, or what to tell them. */
export function readVideoAddress(text: string): HostedVideo | {problem: string} {
  const url = readPasted(text)?.url
  if (!url) return {problem: 'Paste the video’s address, such as https://youtu.be/aqz-KE-bpKQ.'}
  if (!isVideoHost(url))
    return {
      problem: `Videos play from YouTube or Vimeo, and this is at ${url.hostname}. You can upload the file instead.`,
    }
  return (
    (YOUTUBE_HOST.test(url.hostname) ? onYouTube(url) : onVimeo(url)) ?? {
      problem:
        'This is not the address of one video. Open the video, choose Share and copy its link.',
    }
  )
}
