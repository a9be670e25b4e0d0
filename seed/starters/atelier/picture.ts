import {picturesOf} from '../builders/pictures.ts'
import {PICTURES} from './pictures/catalog.ts'

type PictureName = keyof typeof PICTURES

export const picture = picturesOf(PICTURES)

export const captioned = (name: PictureName, caption: string) => ({...picture(name), caption})

/** A wide scene, with the point across it (0 to 1) that a phone's narrow crop keeps in view. */
export const scene = (name: PictureName, x: number) => ({
  ...picture(name),
  hotspot: {_type: 'sanity.imageHotspot', x, y: 0.6, width: 0.3, height: 0.6},
})
