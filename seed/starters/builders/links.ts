import {HOME_ID} from '../../../schemas/rules/ids.ts'
import type {Reference, StoredLink} from '../../../schemas/values/stored.ts'

/** `/services/seo` is `page-services-seo`, `/blog/x` is `post-x`, `/portfolio/x` is `case-study-x`. */
export function idOfPath(path: string): string {
  if (path === '/') return HOME_ID
  if (path.startsWith('/blog/')) return path.replace('/blog/', 'post-')
  if (path.startsWith('/portfolio/')) return path.replace('/portfolio/', 'case-study-')
  return `page${path.replaceAll('/', '-')}`
}

/** A link to a path of the site (stored as a reference), an `#anchor`, or any other address. */
export function link(label: string | undefined, target: string): StoredLink {
  if (!/^[/#]/.test(target)) return {label, href: target}
  const [path, anchor] = target.split('#')
  return {label, anchor, page: path ? {_ref: idOfPath(path)} : undefined}
}

export const refer = (...documents: {_id: string}[]): Reference[] =>
  documents.map(({_id}) => ({_ref: _id}))
