import {styled} from 'styled-components'
import type {Picture} from '../../../schemas/values/resolved.ts'
import {useSay, useWords} from '../language/reading.ts'
import {pictureAt} from '../media/picture-at.ts'
import {Anchor} from '../navigation/anchor.tsx'
import {Image} from '../primitives/image.tsx'

/** Each picture grows by its own shape, so that those in a row come out equally high. */
const Rows = styled.div`
  --least: clamp(6rem, 24vw, 9rem);
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem;

  > figure {
    flex: calc(var(--ratio) * 10) 1 calc(var(--ratio) * var(--least));
    min-inline-size: 0;
    max-inline-size: calc(var(--ratio) * 2 * var(--least));
  }

  a {
    display: block;
    cursor: zoom-in;
  }

  img {
    inline-size: 100%;
    border-radius: var(--radius-m);
  }
`

/** A gallery among paragraphs. It needs no script: each picture is a link to its large file. */
export function PictureRows({pictures}: {pictures: Picture[]}) {
  const [words, say] = [useWords('gallery'), useSay()]
  return (
    <Rows>
      {pictures.map((picture, index) => {
        const {alt, caption, width, height} = picture
        const shape: Record<string, string> = {'--ratio': (width / height).toFixed(3)}
        const name = caption ?? say(words.picture, {number: index + 1})
        return (
          <figure key={index} style={shape}>
            <Anchor
              href={pictureAt(picture, 2048)}
              aria-label={alt ? undefined : name}
              data-enlarges
            >
              <Image picture={picture} sizes="(min-width: 50rem) 24rem, 60vw" />
            </Anchor>
            {caption && <figcaption>{caption}</figcaption>}
          </figure>
        )
      })}
    </Rows>
  )
}
