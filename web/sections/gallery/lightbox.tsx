import {ArrowRight, X} from 'lucide'
import {useLayoutEffect, useRef, useState} from 'react'
import type {KeyboardEvent, MouseEvent, UIEvent} from 'react'
import {styled} from 'styled-components'
import {useWords} from '../../ui/language/reading.ts'
import {Icon} from '../../ui/primitives/icon.tsx'
import {Enlarged} from './enlarged.tsx'
import type {Tile} from './tile.ts'

const Dialog = styled.dialog`
  inline-size: 100%;
  max-inline-size: none;
  block-size: 100dvh;
  max-block-size: none;
  padding: 0;
  border: 0;
  background: none;
  user-select: none;

  &[open] {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  &::backdrop {
    background: black;
  }

  /* The room that is kept for the page's scrollbar lies outside the backdrop. */
  html:has(&) {
    background: black;
  }
`

const Bar = styled.div`
  display: flex;
  align-items: center;
  gap: 0.25rem;
  padding: 0.5rem;

  output {
    min-inline-size: 4em;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  button {
    padding: 0.75rem;
    border-radius: var(--radius-control);

    &:hover {
      background: rgb(255 255 255 / 0.14);
    }

    &[aria-disabled='true'] {
      background: none;
      opacity: 0.35;
      cursor: default;
    }

    &:last-child {
      margin-inline-start: auto;
    }
  }

  .icon {
    inline-size: 1.5rem;
    block-size: 1.5rem;
  }

  [data-step='back']:dir(ltr) .icon,
  [data-step='on']:dir(rtl) .icon {
    scale: -1 1;
  }
`

/** The browser's own scrolling does the swiping, so it follows the finger and leaves pinching alone. */
const Strip = styled.div`
  display: flex;
  overflow: auto hidden;
  overscroll-behavior: contain;
  scroll-snap-type: x mandatory;
  scrollbar-width: none;
  outline-offset: -2px;

  figure {
    display: grid;
    flex: 0 0 100%;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    padding: 0 clamp(0rem, 4vw - 1rem, 2rem) 1rem;
    scroll-snap-align: center;
    scroll-snap-stop: always;
  }

  figure > div {
    display: grid;
    place-items: center;
    container-type: size;
  }

  figcaption {
    justify-self: center;
    max-inline-size: 48rem;
    padding: 1rem 1rem 0;
    text-align: center;
    user-select: text;
  }
`

const slideTo = (strip: Element | null, index: number) =>
  strip?.children[index]?.scrollIntoView({block: 'nearest', inline: 'center'})

interface LightboxProps {
  tiles: Tile[]
  first: number
  onClose: () => void
}

export function Lightbox({tiles, first, onClose}: LightboxProps) {
  const [current, setCurrent] = useState(first)
  const words = useWords('gallery')
  const dialog = useRef<HTMLDialogElement>(null)
  const strip = useRef<HTMLDivElement>(null)
  const exit = useRef<HTMLButtonElement>(null)
  const last = tiles.length - 1
  const {alt, caption} = tiles[current]?.picture ?? {}

  useLayoutEffect(() => {
    dialog.current?.showModal()
    exit.current?.focus()
    slideTo(strip.current, first)
  }, [first])

  function go(wanted: number) {
    const index = Math.min(last, Math.max(0, wanted))
    setCurrent(index)
    slideTo(strip.current, index)
  }

  function onKeyDown(event: KeyboardEvent) {
    const right = event.currentTarget.matches(':dir(rtl)') ? -1 : 1
    const targets = {ArrowLeft: current - right, ArrowRight: current + right, Home: 0, End: last}
    const wanted = new Map(Object.entries(targets)).get(event.key)
    // With Alt or Command, an arrow is Back or Forward.
    if (wanted === undefined || event.altKey || event.metaKey) return
    event.preventDefault()
    go(wanted)
  }

  const onScroll = ({currentTarget: {scrollLeft, clientWidth}}: UIEvent) =>
    setCurrent(Math.round(Math.abs(scrollLeft) / (clientWidth || 1)))

  /** Not on the second half of the double click that opened it, which a touch screen may not tell. */
  function closeIfBeside({target, detail}: MouseEvent) {
    const isOnContent = target instanceof Element && target.closest('[data-picture], figcaption')
    if (!isOnContent && detail === 1 && matchMedia('(hover: hover)').matches)
      dialog.current?.close()
  }

  const step = (name: 'back' | 'on', label: string, index: number) => (
    <button
      type="button"
      aria-label={label}
      // Not `disabled`, which would drop the focus at either end.
      aria-disabled={!tiles[index]}
      data-step={name}
      onClick={() => go(index)}
    >
      <Icon shape={ArrowRight} />
    </button>
  )

  return (
    <Dialog ref={dialog} data-tone="dark" aria-label={words.pictures} {...{onClose, onKeyDown}}>
      <Bar>
        {last > 0 && (
          <>
            {step('back', words.previous, current - 1)}
            <output>
              <bdi dir="ltr">{`${current + 1} / ${tiles.length}`}</bdi>
              <span className="sr-only"> {alt || caption}</span>
            </output>
            {step('on', words.next, current + 1)}
          </>
        )}
        <button
          ref={exit}
          type="button"
          aria-label={words.close}
          onClick={() => dialog.current?.close()}
        >
          <Icon shape={X} />
        </button>
      </Bar>
      <Strip
        ref={strip}
        tabIndex={last > 0 ? 0 : undefined}
        onScroll={onScroll}
        onClick={closeIfBeside}
      >
        {tiles.map((tile, index) => (
          <figure key={tile.picture._key} aria-hidden={index !== current}>
            <div>{Math.abs(index - current) <= 1 && <Enlarged {...tile} />}</div>
            {tile.picture.caption && <figcaption>{tile.picture.caption}</figcaption>}
          </figure>
        ))}
      </Strip>
    </Dialog>
  )
}
