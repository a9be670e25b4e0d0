import satori from 'satori'
import sharp from 'sharp'
import {inPixels} from '../../../schemas/theme/corners.ts'
import {embedPicture, type Embedded, type ReadPicture} from '../base/embed-picture.ts'
import type {SocialCard} from '../content/view/social-card.ts'
import {cardTextOf} from './card-text.ts'
import type {Fonts} from './fonts.ts'

const SIZE = {width: 1200, height: 630}
const MARGIN = 64
const PLATE = {width: 480, height: 502}
const GAP = 48
const NAME = {size: 34, height: 90, gap: 16, leastWidth: 160}
const HEADLINE_HEIGHT = 350

const sourceOf = ({png, ...size}: Embedded) => ({
  ...size,
  src: `data:image/png;base64,${png.toString('base64')}`,
})

/** A 1200 by 630 PNG in the site's type and colour. */
export async function drawCard(card: SocialCard, readPicture: ReadPicture, fonts: Fonts) {
  const {look, isMirrored} = card
  const [logo, picture, {heading}, wide, {words, letter}] = await Promise.all([
    embedPicture(card.logo, {height: 48}, readPicture),
    embedPicture(card.picture, PLATE, readPicture),
    fonts.ofTheme(look),
    fonts.wide('regular'),
    cardTextOf(card, fonts),
  ])
  const direction = isMirrored ? 'rtl' : 'ltr'
  const width = SIZE.width - 2 * MARGIN - (picture ? PLATE.width + GAP : 0)
  const setting = {width, color: look.ink, direction} as const
  const company = letter?.(words.company, {
    ...setting,
    ...NAME,
    width: Math.max(NAME.leastWidth, width - (logo ? logo.width + NAME.gap : 0)),
  })
  const headline = letter?.(words.headline, {...setting, size: words.size, height: HEADLINE_HEIGHT})
  const svg = await satori(
    <div
      style={{
        ...SIZE,
        boxSizing: 'border-box',
        display: 'flex',
        direction,
        gap: GAP,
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
        <div style={{display: 'flex', alignItems: 'center', gap: NAME.gap, fontSize: NAME.size}}>
          {logo && <img {...sourceOf(logo)} alt="" />}
          {company ?? words.company}
        </div>
        {headline ?? (
          <div
            style={{
              fontSize: words.size,
              lineHeight: 1.05,
              letterSpacing: '-0.02em',
              wordBreak: 'break-word',
            }}
          >
            {words.headline}
          </div>
        )}
        <div style={{display: 'flex', fontSize: 26, color: look.emphasis}}>
          <span style={{direction: 'ltr'}}>{words.host}</span>
        </div>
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
        {name: 'Display', data: heading},
        {name: 'Wide', data: wide},
      ],
    },
  )
  return sharp(Buffer.from(svg)).png({palette: true, effort: 3}).toBuffer()
}
