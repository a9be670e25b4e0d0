import {readFile} from 'node:fs/promises'
import satori from 'satori'
import sharp from 'sharp'
import {shadeOf, SUN} from '../../../schemas/rules/brand.ts'
import {headlineSizeOf} from '../../../schemas/rules/search-text.ts'
import type {Picture} from '../../../schemas/values/resolved.ts'
import {FONT_FILES} from './fonts.ts'
import type {SocialCard} from '../content/view/social-card.ts'

const SIZE = {width: 1200, height: 630}
const MARGIN = 64
const PLATE = {width: 480, height: 502}

/** Gives nothing for a picture that cannot be had. */
export type ReadPicture = (url: string) => Promise<Uint8Array | undefined>

/** A picture as PNG data. Drawings stand whole on the plate; photographs fill it. */
async function embed(
  picture: Picture | undefined,
  box: {width?: number; height: number},
  readPicture: ReadPicture,
) {
  const bytes =
    picture && (await readPicture(`${picture.url}${picture.url.includes('?') ? '&' : '?'}w=800`))
  if (!bytes) return undefined
  const image = sharp(bytes)
  const {isOpaque} = await image.clone().stats()
  const fit =
    isOpaque && box.width
      ? ({fit: 'cover'} as const)
      : ({fit: 'contain', position: 'bottom', background: '#0000'} as const)
  const {data, info} = await image
    .resize({...box, ...fit})
    .png()
    .toBuffer({resolveWithObject: true})
  return {
    src: `data:image/png;base64,${data.toString('base64')}`,
    width: info.width,
    height: info.height,
  }
}

/** A 1200 by 630 PNG in the site's type and colour. */
export async function drawCard(card: SocialCard, readPicture: ReadPicture) {
  const [logo, picture, display, wide] = await Promise.all([
    embed(card.logo, {height: 48}, readPicture),
    embed(card.picture, PLATE, readPicture),
    readFile(FONT_FILES.display()),
    readFile(FONT_FILES.wide()),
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
        background: shadeOf('fern-900', card.brandColor),
        color: shadeOf('paper'),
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
          {logo && <img {...logo} alt="" />}
          {card.company}
        </div>
        <div
          style={{fontSize, lineHeight: 1.05, letterSpacing: '-0.02em', wordBreak: 'break-word'}}
        >
          {card.headline}
        </div>
        <div style={{fontSize: 26, color: SUN}}>{card.host}</div>
      </div>
      {picture && <img {...picture} alt="" style={{background: SUN, borderRadius: '72px 12px'}} />}
    </div>,
    {
      ...SIZE,
      fonts: [
        {name: 'Display', data: display},
        {name: 'Wide', data: wide},
      ],
    },
  )
  return sharp(Buffer.from(svg)).png({palette: true, effort: 3}).toBuffer()
}
