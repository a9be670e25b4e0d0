import type {Direction} from '../../../schemas/theme/letters.ts'
import type {Typeface} from './typefaces.ts'
import {typeset, type Piece} from './typeset.ts'

/** In ems. Marks above and below letters need more room than Latin does. */
const LINE_HEIGHT = 1.3
const BASELINE = 1
/** Room for ink that reaches outside its line, which satori would clip. */
const BLEED = 32

export interface Setting {
  size: number
  width: number
  /** The type is made smaller until it fits. */
  height: number
  color: string
  direction: Direction
}

function outlineOf({text, face: {font}}: Piece, left: number, baseline: number, size: number) {
  const {glyphs, positions} = font.layout(text)
  const scale = size / font.unitsPerEm
  let x = left
  return positions.map(({xAdvance, xOffset, yOffset}, index) => {
    const [across, down] = [x + xOffset * scale, baseline - yOffset * scale]
    x += xAdvance * scale
    return glyphs[index]?.path.transform(scale, 0, 0, -scale, across, down).toSVG()
  })
}

/** Text in any script, as outlines for satori to place. */
export function letteringOf(text: string, faces: Typeface[], setting: Setting) {
  const {size, width, color, direction} = setting
  const lines = typeset([{text, faces}], setting)
  const height = Math.ceil(lines.length * LINE_HEIGHT * size)
  if (height > setting.height) return letteringOf(text, faces, {...setting, size: size * 0.92})
  const outlines = lines.flatMap((line, index) => {
    const left = BLEED + (direction === 'rtl' ? width - line.width : 0)
    const baseline = BLEED + (index * LINE_HEIGHT + BASELINE) * size
    return line.pieces.flatMap((piece) => outlineOf(piece, left + piece.x, baseline, size))
  })
  const box = {width: width + 2 * BLEED, height: height + 2 * BLEED}
  return (
    <svg {...box} viewBox={`0 0 ${box.width} ${box.height}`} style={{margin: -BLEED}}>
      <path d={outlines.join('')} fill={color} />
    </svg>
  )
}
