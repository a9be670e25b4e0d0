import {styled} from 'styled-components'
import type {CardLook} from '../../../../schemas/theme/card-look.ts'
import type {HasLetter} from '../../../../schemas/theme/letters.ts'
import {usePictureUrl} from '../use-picture-url.ts'
import type {Appearance} from './appearance.ts'
import {DrawnCard} from './drawn-card.tsx'

const Frame = styled.figure`
  container-type: inline-size;
  max-width: 26rem;
  margin: 0;
  overflow: hidden;
  border: 1px solid var(--card-border-color);
  border-radius: 8px;

  > img {
    display: block;
    width: 100%;
    aspect-ratio: 1200 / 630;
    object-fit: cover;
  }

  figcaption {
    padding: 10px 12px;
    background: var(--card-muted-bg-color);
    font:
      13px / 1.4 system-ui,
      sans-serif;
  }

  figcaption > * {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
`

interface SocialCardProps {
  appearance: Appearance
  look: CardLook
  siteUrl: string
  has: HasLetter
}

export function SocialCard({appearance, look, siteUrl, has}: SocialCardProps) {
  const own = usePictureUrl(appearance.sharingPicture, 1200)
  const {host} = new URL(siteUrl)
  return (
    <Frame aria-label="Social card" dir={appearance.direction}>
      {own ? (
        <img src={own} alt="" />
      ) : (
        <DrawnCard appearance={appearance} look={look} host={host} has={has} />
      )}
      <figcaption>
        <small>{host}</small>
        <strong>{appearance.title}</strong>
        <span>{appearance.description}</span>
      </figcaption>
    </Frame>
  )
}
