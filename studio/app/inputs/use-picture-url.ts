import {createImageUrlBuilder} from '@sanity/image-url'
import {DEFAULT_STUDIO_CLIENT_OPTIONS, isImage, useClient} from 'sanity'
import {stringAt} from '../../../schemas/rules/records.ts'

/** The address of a stored picture, as cropped, or nothing while it has no file. */
export function usePictureUrl(image: unknown, width: number) {
  const client = useClient(DEFAULT_STUDIO_CLIENT_OPTIONS)
  if (!stringAt(image, 'asset', '_ref') || !isImage(image)) return undefined
  return createImageUrlBuilder(client).image(image).width(width).fit('max').url()
}
