import {z} from 'zod'
import {limits} from '../limits.ts'

const number = (min: number, max: number) => z.coerce.number().min(min).max(max).optional()
const side = z.coerce.number().min(1).max(limits.imageSide).transform(Math.round).optional()

const rect = z
  .string()
  .regex(/^\d+(\.\d+)?(,\d+(\.\d+)?){3}$/, 'Expected left,top,width,height')
  .transform((text) => {
    const [left = 0, top = 0, width = 0, height = 0] = text
      .split(',')
      .map((part) => Math.round(Number(part)))
    return {left, top, width, height}
  })

/** RGB, ARGB, RRGGBB or AARRGGBB, turned into CSS, which has the alpha last. */
const colour = z
  .string()
  .regex(/^([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})$/i, 'Expected a hexadecimal colour')
  .transform((hex) => {
    const alphaDigits = hex.length % 4 === 0 ? hex.length / 4 : 0
    return `#${hex.slice(alphaDigits)}${hex.slice(0, alphaDigits)}`.toLowerCase()
  })

/** What @sanity/image-url can ask for. Other parameters are dropped, so they make no new cache entry. */
export const imageParams = z.object({
  w: side,
  h: side,
  'min-w': side,
  'min-h': side,
  'max-w': side,
  'max-h': side,
  dpr: number(0.1, 5),
  rect: rect.optional(),
  fit: z.enum(['clip', 'crop', 'fill', 'fillmax', 'max', 'min', 'scale']).optional(),
  crop: z
    .string()
    .regex(
      /^(focalpoint|entropy|(top|bottom|left|right|center)(,(top|bottom|left|right|center))?)$/,
      'Unknown crop',
    )
    .optional(),
  'fp-x': number(0, 1),
  'fp-y': number(0, 1),
  bg: colour.optional(),
  pad: z.coerce.number().int().min(0).max(1000).optional(),
  or: z.enum(['0', '90', '180', '270']).transform(Number).optional(),
  flip: z.enum(['h', 'v', 'hv']).optional(),
  blur: number(0, 2000),
  sharp: number(0, 100),
  sat: number(-100, 100),
  invert: z.stringbool().optional(),
  frame: z.literal('1').optional(),
  fm: z.enum(['jpg', 'pjpg', 'png', 'webp', 'avif', 'gif']).optional(),
  auto: z.literal('format').optional(),
  q: number(0, 100),
})

export type ImageParams = z.infer<typeof imageParams>
