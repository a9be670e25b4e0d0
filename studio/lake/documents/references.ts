import {isList, isRecord, mapObjects} from './document.ts'

function visitReferences(
  value: unknown,
  visit: (id: string, reference: Record<string, unknown>) => void,
) {
  if (isList(value)) {
    for (const item of value) visitReferences(item, visit)
  } else if (isRecord(value)) {
    if (typeof value._ref === 'string') visit(value._ref, value)
    for (const key in value) {
      if (typeof value[key] === 'object') visitReferences(value[key], visit)
    }
  }
}

export function referencedIds(value: unknown): string[] {
  const ids: string[] = []
  visitReferences(value, (id) => ids.push(id))
  return ids
}

function pointsOutsideDataset(reference: Record<string, unknown>): boolean {
  return '_dataset' in reference || reference._type === 'globalDocumentReference'
}

export function stronglyReferencedIds(value: unknown): Set<string> {
  const ids = new Set<string>()
  visitReferences(value, (id, reference) => {
    if (reference._weak !== true && !pointsOutsideDataset(reference)) ids.add(id)
  })
  return ids
}

/** The Studio links to an unpublished document weakly, and notes what the link becomes on publish. */
export function strengthenReferences(value: unknown): unknown {
  return mapObjects(value, (object) => {
    const {_strengthenOnPublish: intent, _weak, ...reference} = object
    if (!isRecord(intent)) return object
    return intent.weak === true ? {...reference, _weak: true} : reference
  })
}
