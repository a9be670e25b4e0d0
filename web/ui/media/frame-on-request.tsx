import {useState, type MouseEvent} from 'react'
import {styled} from 'styled-components'
import type {Framed, Picture} from '../../../schemas/values/resolved.ts'
import {island} from '../islands/island.tsx'
import {useSay, useWords} from '../language/reading.ts'
import {isPlainClick} from '../navigation/preview-router.ts'
import {Image} from '../primitives/image.tsx'
import {PlayOffer, ShowOffer, type Look} from './offers.tsx'

/** Whoever places a frame gives this its size and corners. */
export const FrameBox = styled.div`
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  overflow: hidden;
  background: var(--plate);

  && :is(img, iframe, video) {
    position: absolute;
    inline-size: 100%;
    block-size: 100%;
    border: 0;
    border-radius: 0;
  }

  img {
    object-fit: cover;
  }

  /* Under a dark scheme, a page that expects white behind it would show our ground. */
  iframe {
    color-scheme: light;
  }

  &:has(:is(iframe, video):focus-visible) {
    outline: 2px solid var(--emphasis);
    outline-offset: 3px;
  }
`

interface FrameProps {
  framed: Framed
  title: string
  look: Look
  poster: Picture | undefined
  sizes: string
}

/** The link that had it is gone. */
const takeFocus = (frame: HTMLElement | null) => frame?.focus({preventScroll: true})

function Frame({framed: {frameSrc, href, service}, title, look, poster, sizes}: FrameProps) {
  // The address, since in the preview an editor may change it to one that nobody has asked for.
  const [asked, setAsked] = useState<string>()
  const [wasOffline, setWasOffline] = useState(false)
  const [words, say] = [useWords('media'), useSay()]

  function ask(event: MouseEvent) {
    if (!isPlainClick(event)) return
    event.preventDefault()
    // A frame that fails shows the browser's error, and leaves nothing to try again with.
    setWasOffline(!navigator.onLine)
    if (navigator.onLine) setAsked(frameSrc)
  }

  if (asked === frameSrc)
    return (
      <iframe
        ref={takeFocus}
        title={title}
        src={frameSrc}
        allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
        // YouTube refuses to play without a referrer, whatever a proxy sets for the page.
        referrerPolicy="strict-origin-when-cross-origin"
      />
    )

  const note = wasOffline ? words.offline : say(words.source, {service})
  const offer = {href, title, note, onClick: ask}
  return (
    <>
      {poster && <Image picture={poster} sizes={sizes} />}
      {look === 'player' ? <PlayOffer {...offer} /> : <ShowOffer {...offer} {...look} />}
    </>
  )
}

/** Contacts another host only when the visitor asks. Without a script it is a link. Put it in a `FrameBox`. */
export const FrameOnRequest = island(Frame, {words: ['media']})
