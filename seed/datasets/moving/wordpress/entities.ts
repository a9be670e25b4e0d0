import {decodeHTMLStrict} from 'entities'

const CODE = /<(pre|code)\b[^]*?<\/\1\s*>/
/** Within a word, where nobody means to show the entity itself. */
const TWICE =
  /(?<=[\p{L}\d;])&(?:amp;)+(#?\w{2,8};)|&(?:amp;)+(#?\w{2,8};)(?=\p{L})|&(?:amp;)+(amp;|agrave;)/u
const PARTS = new RegExp(`${CODE.source}|${TWICE.source}`, 'giu')

/** Moving between editors and databases has often escaped a text twice: `caf&amp;eacute;`. */
export function mendEntities(html: string) {
  if (!html.includes('&amp;')) return html
  return html.replace(
    PARTS,
    (whole, tag?: string, after?: string, before?: string, alone?: string) => {
      const entity = `&${after ?? before ?? alone}`
      const isMended = !tag && /^[^<>]$/u.test(decodeHTMLStrict(entity))
      return isMended ? entity : whole
    },
  )
}
