import type {ReactNode} from 'react'
import {styled} from 'styled-components'
import type {Link, Picture} from '../../../schemas/values/resolved.ts'
import {useWords} from '../language/reading.ts'
import {More, MoreLink} from '../primitives/buttons.tsx'
import {ItemTitle} from '../primitives/heading.tsx'
import {Image} from '../primitives/image.tsx'
import {TagList} from '../primitives/tags.tsx'
import {DESKTOP, TABLET_UP} from '../theme/screens.ts'

/** Unlike other lists, its last row does not stretch: that would blow one picture up. */
export const CardGrid = styled.ul`
  display: grid;
  grid-template-columns: repeat(var(--cols, 1), minmax(0, 1fr));
  gap: 3.5rem 1.5rem;

  /* A card fills its place, so that the links of a row line up. */
  > li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  ${TABLET_UP} {
    --cols: 2;
  }

  ${DESKTOP} {
    --cols: 3;

    &[data-count='2'] {
      --cols: 2;
    }

    &[data-count='4'] {
      --cols: 4;
    }
  }
`

export const CardPlate = styled.div`
  position: relative;
  display: grid;
  place-items: center;
  aspect-ratio: 3 / 2;
  overflow: hidden;
  border-radius: var(--radius-m);
  background: var(--plate);

  img {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: cover;
    transition: translate var(--slow) var(--ease);
  }

  &[data-standing='true'] {
    aspect-ratio: 5 / 4;

    img[data-cut-out] {
      bottom: -0.375rem;
      height: 82%;
      object-fit: contain;
      object-position: bottom;
    }
  }
`

const Badge = styled.span`
  position: absolute;
  top: 1rem;
  inset-inline-start: 1rem;
  max-width: calc(100% - 2rem);
  padding: 0.3125rem 0.75rem;
  border-radius: var(--radius-tag);
  background: var(--deep);
  color: var(--on-deep);
  font-size: 0.875rem;
  font-weight: 600;
  line-height: 1.3;
`

const Card = styled.div`
  position: relative;
  display: flex;
  flex-direction: column;

  &:has(a):hover [data-standing='true'] [data-cut-out] {
    translate: 0 -0.375rem;
  }

  ${ItemTitle} {
    margin-top: 1.25rem;
    font-size: 1.4375rem;
  }

  > small {
    margin: 1.25rem 0 -0.875rem;
  }

  > p {
    display: -webkit-box;
    margin: 0.5rem 0 0.875rem;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines, none);
  }

  > :is(${TagList}, ${More}) {
    margin-top: auto;
  }

  > ${TagList} + ${More} {
    margin-top: 1rem;
  }
`

interface PictureCardProps {
  title: string
  /** Short facts above the title. */
  about?: (string | undefined)[]
  text?: string
  /** False for a card of text alone. */
  image?: Picture | false
  /** A cut-out stands whole on the plate, where it would be cropped to fill it as a photograph does. */
  standing?: boolean
  badge?: string
  link?: Link
  children?: ReactNode
}

/** A picture, then text on the page itself: a project or a post. */
export function PictureCard({
  title,
  about = [],
  text,
  image,
  standing,
  badge,
  link,
  children,
}: PictureCardProps) {
  const words = useWords('common')
  const line = about.filter(Boolean).join(' · ')
  return (
    <Card>
      {image !== false && (
        <CardPlate data-standing={standing}>
          {image ? (
            <Image
              picture={image}
              sizes="(min-width: 64rem) 26rem, (min-width: 40rem) 45vw, 90vw"
            />
          ) : (
            words.noImage
          )}
          {badge && <Badge>{badge}</Badge>}
        </CardPlate>
      )}
      {line && <small data-kicker>{line}</small>}
      <ItemTitle>{title}</ItemTitle>
      {text && <p>{text}</p>}
      {children}
      {link && <MoreLink link={link} card={title} />}
    </Card>
  )
}
