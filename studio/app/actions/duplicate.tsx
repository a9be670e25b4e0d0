import {useRef} from 'react'
import type {
  DocumentActionComponent,
  DuplicateDocumentActionComponent,
  SanityDocumentLike,
} from 'sanity'
import {hasAddress} from '../../../schemas/model/routing.ts'
import {isRecord, stringAt} from '../../../schemas/rules/records.ts'
import {useModel} from '../config/model-context.tsx'

const DOUBLE_CLICK_MS = 1500

/** A copy has nothing by which the original is named, found or dated, since all that is out of sight. */
function asCopy(original: SanityDocumentLike): SanityDocumentLike {
  const {formerPaths: _paths, menuLabel: _label, publishedAt: _date, seo, ...kept} = original
  const slug = stringAt(original, 'slug', 'current')
  return {
    ...kept,
    ...(original.title ? {title: `Copy of ${stringAt(original, 'title') ?? 'untitled'}`} : {}),
    slug: slug && {_type: 'slug', current: `${slug === '/' ? '/home' : slug}-copy`},
    ...(isRecord(seo) && {seo: {...seo, title: undefined, description: undefined}}),
  }
}

/** It stays in its language, but is a translation of nothing. */
const ungrouped = ({translationOf: _original, ...kept}: SanityDocumentLike): SanityDocumentLike =>
  kept

/** One copy for a double click, and an address of its own for a document that has one. */
export function duplicateOnce(useStock: DuplicateDocumentActionComponent): DocumentActionComponent {
  const useDuplicate: DocumentActionComponent = (props) => {
    const model = useModel()
    function mapDocument(original: SanityDocumentLike) {
      const copy =
        hasAddress(props.type, model) || props.type === 'form' ? asCopy(original) : original
      return model.translatable.has(props.type) ? ungrouped(copy) : copy
    }
    const stock = useStock({...props, mapDocument})
    const lastClick = useRef(-Infinity)
    function onHandle() {
      if (performance.now() - lastClick.current < DOUBLE_CLICK_MS) return
      stock?.onHandle?.()
      lastClick.current = performance.now()
    }
    return stock?.onHandle ? {...stock, onHandle} : stock
  }
  return Object.assign(useDuplicate, {action: useStock.action})
}
