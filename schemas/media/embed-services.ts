import type {Embedded} from '../values/resolved.ts'

export const OPEN_STREET_MAP = 'https://www.openstreetmap.org'
const GOOGLE = 'https://www.google.com'

export interface EmbedService {
  name: string
  kind: Embedded['kind']
  origin: string
  /** The paths that are made to be framed. A host such as Google's serves much else. */
  path: RegExp
  /** In pixels, unless the editor or their embed code says otherwise. */
  height: number
  /** Its addresses that cannot be framed, without the scheme, and where to find one that can. */
  shared?: {address: RegExp; advice: string}
  /** Turns an ordinary link into one for a frame, where that takes no request. */
  frameOf?: (url: URL) => string
  /** Where a link should lead, if the frame's own address is no good in a tab. */
  pageOf?: (url: URL) => string
}

/** Outside a frame, an embed address of Google's shows only an error. */
function googleMapOf({pathname, searchParams}: URL) {
  if (pathname.startsWith('/maps/d/')) return `${GOOGLE}/maps/d/viewer?${searchParams}`
  const packed = searchParams.get('pb') ?? ''
  const [, lng, lat] = /!2d(-?[\d.]+)!3d(-?[\d.]+)/.exec(packed) ?? []
  const place = searchParams.get('q') ?? /!1s0x[^!]*!2s([^!]+)/.exec(packed)?.[1]
  const search = place ? `/search/${encodeURIComponent(place)}` : ''
  return `${GOOGLE}/maps${search}${lat ? `/@${lat},${lng},16z` : ''}`
}

/** What every site may embed. A project adds to it with `frameHosts`. */
export const EMBED_SERVICES: EmbedService[] = [
  {
    name: 'OpenStreetMap',
    kind: 'map',
    origin: OPEN_STREET_MAP,
    path: /^\/export\/embed(\.html)?$/,
    height: 450,
    shared: {
      address: /^(www\.)?(openstreetmap|osm)\.org\//,
      advice: 'On OpenStreetMap choose Share, then HTML, and paste that code here.',
    },
  },
  {
    name: 'Google Maps',
    kind: 'map',
    origin: GOOGLE,
    path: /^\/maps\/(d\/(u\/\d\/)?)?embed(\/|$)/,
    height: 450,
    shared: {
      address: /^(maps\.app\.goo\.gl\/|maps\.google\.|(goo\.gl|(www\.)?google\.[a-z.]+)\/maps)/,
      advice:
        'In Google Maps choose Share, then “Embed a map”, and paste that code here. Its address starts with https://www.google.com/maps/embed.',
    },
    pageOf: googleMapOf,
  },
  {
    name: 'Spotify',
    kind: 'audio',
    origin: 'https://open.spotify.com',
    path: /^(\/embed|\/intl-[\w-]+)?\/(track|album|playlist|artist|show|episode)\/\w+/,
    height: 352,
    frameOf: ({origin, pathname, search}) =>
      `${origin}/embed${pathname.replace(/^\/(embed|intl-[\w-]+)/, '')}${search}`,
    pageOf: ({origin, pathname}) => origin + pathname.replace(/^\/embed/, ''),
  },
  {
    name: 'SoundCloud',
    kind: 'audio',
    origin: 'https://w.soundcloud.com',
    path: /^\/player\/?$/,
    height: 166,
    shared: {
      address: /^(\w+\.)?soundcloud\.com\//,
      advice: 'On SoundCloud choose Share, then Embed, and paste that code here.',
    },
  },
  {
    name: 'Google Calendar',
    kind: 'calendar',
    origin: 'https://calendar.google.com',
    path: /^\/calendar\/(u\/\d\/)?(embed$|appointments\/schedules\/)/,
    height: 600,
    shared: {
      address: /^calendar\.(google\.com|app\.google)\//,
      advice: 'In the calendar’s settings, copy the embed code under “Integrate calendar”.',
    },
  },
  {name: 'Calendly', kind: 'calendar', origin: 'https://calendly.com', path: /^\/./, height: 700},
  {
    name: 'Google Forms',
    kind: 'form',
    origin: 'https://docs.google.com',
    path: /^\/forms\/.+\/viewform$/,
    height: 800,
    shared: {
      address: /^(forms\.gle|docs\.google\.com\/forms)\//,
      advice: 'In Google Forms choose “Embed HTML”, and paste that code here.',
    },
  },
  {name: 'Tally', kind: 'form', origin: 'https://tally.so', path: /^\/(embed|r)\/./, height: 600},
]
