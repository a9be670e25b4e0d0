import {getMimeType, mimes} from 'hono/utils/mime'

const TYPES = {...mimes, vtt: 'text/vtt'}

/** From an extension with its dot. Hono's own list lacks captions. */
export const mediaTypeOf = (extension: string) => getMimeType(extension, TYPES)
