import type {Picture} from '../../../schemas/values/resolved.ts'

/** A fixed list, so that the server converts and keeps few copies of each picture. */
const WIDTHS = [160, 320, 480, 640, 800, 1024, 1280, 1600, 2048]

function sources({url, width}: Picture) {
  if (url.endsWith('.svg')) return {src: url}
  const enough = WIDTHS.findIndex((candidate) => candidate >= width)
  const widths = enough < 0 ? WIDTHS : WIDTHS.slice(0, enough + 1)
  return {
    src: `${url}&w=${widths.findLast((candidate) => candidate <= 800)}`,
    srcSet: widths.map((each) => `${url}&w=${each} ${Math.min(each, width)}w`).join(', '),
  }
}

interface ImageProps {
  picture: Picture
  /** How wide it is drawn, as an `<img sizes>` value. */
  sizes: string
  /** For a picture that is on screen at once. */
  eager?: boolean
  className?: string
}

/** If it fails to load, the page's script puts a grey picture in its place. */
export function Image({picture, sizes, eager, className}: ImageProps) {
  const {url, width, height, alt, focus} = picture
  return (
    <img
      key={url}
      {...{width, height, className, sizes}}
      {...sources(picture)}
      alt={alt}
      data-cut-out={picture.cutOut}
      data-sanity={picture.edit}
      loading={eager ? undefined : 'lazy'}
      fetchPriority={eager ? 'high' : undefined}
      style={focus ? {objectPosition: focus} : undefined}
      suppressHydrationWarning
    />
  )
}
