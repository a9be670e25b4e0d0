import type {Picture} from '../../../schemas/values/resolved.ts'
import type {FetchAsset} from './store.ts'

/** Gives nothing for a picture that cannot be had. */
export type ReadPicture = (url: string) => Promise<Uint8Array | undefined>

export const pictureReader =
  (fetchAsset: FetchAsset): ReadPicture =>
  async (url) => {
    const response = await fetchAsset(url)
    return response.ok ? response.bytes() : undefined
  }

/** A picture as a PNG, for mail, PDFs and social images. In a box, a cut-out stands whole and a photograph fills it. */
export async function embedPicture(
  picture: Picture | undefined,
  box: {width?: number; height: number},
  readPicture: ReadPicture,
) {
  const bytes =
    picture && (await readPicture(`${picture.url}${picture.url.includes('?') ? '&' : '?'}w=800`))
  if (!bytes) return undefined
  const {default: sharp} = await import('sharp')
  const fit = picture.cutOut
    ? ({fit: 'contain', position: 'bottom', background: '#0000'} as const)
    : {}
  const {data, info} = await sharp(bytes)
    .resize({...box, ...fit})
    .png()
    .toBuffer({resolveWithObject: true})
  return {png: data, width: info.width, height: info.height}
}

export type Embedded = NonNullable<Awaited<ReturnType<typeof embedPicture>>>
