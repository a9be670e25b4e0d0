import {useState} from 'react'
import type {Picture} from '../../../schemas/values/resolved.ts'

/** A fixed list, so that the server converts and keeps few copies of each picture. */
const WIDTHS = [160, 320, 480, 640, 800, 1024, 1280, 1600, 2048]

const GREY = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96"><path d="M38 40h20v16H38zm0 13 6-6 9 9m0-11h1" fill="none" stroke="#777" stroke-width="1.2" stroke-linejoin="round"/></svg>',
)}`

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

export function Image({picture, sizes, eager, className}: ImageProps) {
  const [failedUrl, setFailedUrl] = useState<string>()
  const {url, width, height, alt, focus} = picture
  const shared = {width, height, className, 'data-sanity': picture.edit}
  if (failedUrl === url) {
    const style = {background: '#d9dcd9', aspectRatio: width / height}
    return <img {...shared} alt={alt} src={GREY} style={style} />
  }
  return (
    <img
      {...shared}
      {...sources(picture)}
      alt={alt}
      sizes={sizes}
      loading={eager ? undefined : 'lazy'}
      fetchPriority={eager ? 'high' : undefined}
      style={focus ? {objectPosition: focus} : undefined}
      onError={() => setFailedUrl(url)}
      // It may have failed before hydration, when nothing was listening.
      ref={(image) => {
        if (image?.complete && image.currentSrc && !image.naturalWidth) setFailedUrl(url)
      }}
    />
  )
}
