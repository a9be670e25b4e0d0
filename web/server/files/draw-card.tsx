import satori from 'satori'
import sharp from 'sharp'
import {headlineSizeOf} from '../../../schemas/rules/search-text.ts'
import {inPixels} from '../../../schemas/theme/corners.ts'
import type {Looks} from '../../../schemas/theme/theme.ts'
import {embedPicture, type Embedded, type ReadPicture} from '../base/embed-picture.ts'
import type {SocialCard} from '../content/view/social-card.ts'
import {printFontsOf, wideFont} from './fonts.ts'

const SIZE = {width: 1200, height: 630}
const MARGIN = 64
const PLATE = {width: 480, height: 502}

const sourceOf = ({png, ...size}: Embedded) => ({
  ...size,
  src: `data:image/png;base64,${png.toString('base64')}`,
})

/** A 1200 by 630 PNG in the site's type and colour. */
export async function drawCard(card: SocialCard, readPicture: ReadPicture, looks: Looks) {
  const {look} = card
  const [logo, picture, fonts, wide] = await Promise.all([
    embedPicture(card.logo, {height: 48}, readPicture),
    embedPicture(card.picture, PLATE, readPicture),
    printFontsOf(look, looks),
    wideFont('regular'),
  ])
  const fontSize = headlineSizeOf(card.headline)
  const svg = await satori(
    <div
      style={{
        ...SIZE,
        boxSizing: 'border-box',
        display: 'flex',
        gap: 48,
        padding: MARGIN,
        background: look.ground,
        color: look.ink,
        fontFamily: 'Display, Wide',
      }}
    >
      <div
        style={{
          display: 'flex',
          flex: 1,
          minWidth: 0,
          flexDirection: 'column',
          justifyContent: 'space-between',
        }}
      >
        <div style={{display: 'flex', alignItems: 'center', gap: 16, fontSize: 34}}>
          {logo && <img {...sourceOf(logo)} alt="" />}
          {card.company}
        </div>
        <div
          style={{fontSize, lineHeight: 1.05, letterSpacing: '-0.02em', wordBreak: 'break-word'}}
        >
          {card.headline}
        </div>
        <div style={{fontSize: 26, color: look.emphasis}}>{card.host}</div>
      </div>
      {picture && (
        <img
          {...sourceOf(picture)}
          alt=""
          style={{background: look.plate, borderRadius: inPixels(look.radius)}}
        />
      )}
    </div>,
    {
      ...SIZE,
      fonts: [
        {name: 'Display', data: fonts.heading},
        {name: 'Wide', data: wide},
      ],
    },
  )
  return sharp(Buffer.from(svg)).png({palette: true, effort: 3}).toBuffer()
}
