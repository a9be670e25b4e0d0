import {use, useEffect, useRef, type MouseEvent} from 'react'
import {styled} from 'styled-components'
import {island} from '../../ui/islands/island.tsx'
import {useSay, useWords} from '../../ui/language/reading.ts'
import {pictureAt} from '../../ui/media/picture-at.ts'
import {Anchor} from '../../ui/navigation/anchor.tsx'
import {isPlainClick} from '../../ui/navigation/preview-router.ts'
import {Image} from '../../ui/primitives/image.tsx'
import {OpensPage} from '../../ui/primitives/opens-page.ts'
import {DESKTOP, TABLET_UP} from '../../ui/theme/screens.ts'
import {Lightbox} from './lightbox.tsx'
import {FEW, type Tile} from './tile.ts'
import {useOpened} from './use-opened.ts'

const Rows = styled.ul`
  --between: 0.5rem;
  display: flex;
  flex-wrap: wrap;
  gap: var(--between);
  /* One or two upright pictures would be taller than the screen if they filled their row. */
  max-inline-size: calc(var(--ratio) * 40rem);

  li {
    inline-size: var(--phone);
  }

  ${TABLET_UP} {
    --between: var(--gap);

    li {
      inline-size: var(--tablet);
    }
  }

  ${DESKTOP} {
    li {
      inline-size: var(--desktop);
    }
  }

  a {
    display: block;
    border-radius: var(--radius-m);
    cursor: zoom-in;
  }

  /* Among more, the first is too small for it. */
  li:first-child:nth-last-child(-n + ${FEW}) a {
    border-radius: var(--radius-lead);
  }

  img {
    inline-size: 100%;
    border-radius: inherit;
    background: var(--wash);
  }

  img[data-cut-out] {
    background: var(--plate);
  }

  figcaption {
    margin-block: 0.625rem 1rem;
    margin-inline-end: 0.5rem;
  }
`

function LivePictures({tiles, ratio}: {tiles: Tile[]; ratio: number}) {
  const {opened, open, close} = useOpened()
  const opensPage = use(OpensPage)
  const [words, say] = [useWords('gallery'), useSay()]
  const list = useRef<HTMLUListElement>(null)

  // The dialog would do this only if a click gave the link the focus, which in Safari it does not.
  useEffect(() => {
    const opener = opened === undefined ? undefined : list.current?.querySelectorAll('a')[opened]
    return () => opener?.focus({preventScroll: true})
  }, [opened])

  const enlarge = (index: number) => (event: MouseEvent) => {
    if (!isPlainClick(event)) return
    event.preventDefault()
    open(index)
  }

  const shape: Record<string, string> = {'--ratio': ratio.toFixed(3)}
  return (
    <>
      <Rows ref={list} style={shape} data-count={tiles.length}>
        {tiles.map(({picture, widths, sizes}, index) => (
          <li key={picture._key} style={widths}>
            <figure>
              <Anchor
                href={pictureAt(picture, 2048)}
                aria-label={
                  picture.alt
                    ? undefined
                    : (picture.caption ?? say(words.picture, {number: index + 1}))
                }
                data-enlarges
                onClick={enlarge(index)}
              >
                <Image picture={picture} sizes={sizes} eager={opensPage && index === 0} />
              </Anchor>
              {picture.caption && (
                <figcaption>
                  <small>{picture.caption}</small>
                </figcaption>
              )}
            </figure>
          </li>
        ))}
      </Rows>
      {opened !== undefined && (
        <Lightbox key={opened} tiles={tiles} first={opened} onClose={close} />
      )}
    </>
  )
}

/** Without a script, each picture is a link to its large file. */
export const Pictures = island(LivePictures, {words: ['gallery']})
