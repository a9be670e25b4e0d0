import {picturesOf} from '../../builders/pictures.ts'
import {PICTURES} from '../pictures/catalog.ts'

export type PictureName = keyof typeof PICTURES

export const picture = picturesOf(PICTURES)

const GROWTH = [
  [0, 'growth-0.webp'],
  [20, 'growth-20.webp'],
  [40, 'growth-40.webp'],
  [50, 'growth-50.webp'],
  [60, 'growth-60.webp'],
  [80, 'growth-80.webp'],
  [100, 'growth-100.webp'],
] as const

/** Gives each step of a process a frond, a little more unrolled than the one before. */
export function growing<Step extends object>(steps: Step[]) {
  return steps.map((step, index) => {
    const distance = ([stage]: (typeof GROWTH)[number]) =>
      Math.abs(stage - (100 * index) / (steps.length - 1))
    const [, name] = GROWTH.reduce((best, each) => (distance(each) < distance(best) ? each : best))
    return {...step, image: picture(name)}
  })
}
