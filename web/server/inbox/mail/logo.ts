import {LRUCache} from 'lru-cache'
import type {Logger} from 'pino'
import type {Picture} from '../../../../schemas/values/resolved.ts'
import {embedPicture, pictureReader, type Embedded} from '../../base/embed-picture.ts'
import type {FetchAsset} from '../../base/store.ts'

const HEIGHT = 32
const MOST_WIDTH = 200
const CID = 'logo@pagewright'

/** The logo travels with the mail: mail programs hold back pictures that they must fetch, and show no SVG. */
export function logoAttacher(fetchAsset: FetchAsset, log: Logger) {
  const made = new LRUCache<string, Embedded>({max: 2})
  return async (logo: Picture | undefined) => {
    if (!logo) return undefined
    const picture =
      made.get(logo.url) ??
      (await embedPicture(logo, {height: HEIGHT * 2}, pictureReader(fetchAsset)).catch(
        (error: unknown) => log.warn({err: error}, 'A mail goes without the logo'),
      ))
    if (!picture) return undefined
    made.set(logo.url, picture)
    const scale = Math.min(HEIGHT / picture.height, MOST_WIDTH / picture.width)
    const [width, height] = [Math.round(picture.width * scale), Math.round(picture.height * scale)]
    return {
      shown: {src: `cid:${CID}`, width, height},
      attachment: {cid: CID, filename: 'logo.png', content: picture.png},
    }
  }
}
