import type {
  DocumentActionComponent,
  DuplicateDocumentActionComponent,
  SanityDocumentLike,
} from 'sanity'
import {stringAt} from '../../../schemas/rules/records.ts'

/** A copy gets an address of its own, and inherits none of the original's redirects. */
function asCopy({formerPaths: _formerPaths, ...original}: SanityDocumentLike): SanityDocumentLike {
  const slug = stringAt(original, 'slug', 'current')
  return {
    ...original,
    title: `Copy of ${stringAt(original, 'title') ?? 'untitled'}`,
    slug: slug && {_type: 'slug', current: `${slug === '/' ? '/home' : slug}-copy`},
  }
}

export function withOwnAddress(
  useStock: DuplicateDocumentActionComponent,
): DocumentActionComponent {
  const useDuplicate: DocumentActionComponent = (props) => useStock({...props, mapDocument: asCopy})
  return Object.assign(useDuplicate, {action: useStock.action})
}
