/** Never changed in place: queries, listeners and exports all share the stored objects. */
export interface LakeDocument {
  readonly _id: string
  readonly _type: string
  readonly _rev?: string
  readonly _createdAt?: string
  readonly _updatedAt?: string
  readonly [field: string]: unknown
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value)
}

export function isDocument(value: unknown): value is LakeDocument {
  return isRecord(value) && typeof value._id === 'string' && typeof value._type === 'string'
}

export function parseDocument(json: string): LakeDocument {
  const value: unknown = JSON.parse(json)
  if (!isDocument(value)) throw new Error('The database holds a damaged document.')
  return value
}

export function isAsset({_type}: LakeDocument): boolean {
  return _type === 'sanity.imageAsset' || _type === 'sanity.fileAsset'
}

/** Preview secrets, and the ids under which Studio plugins keep credentials. */
export function isSecret({_id, _type}: LakeDocument): boolean {
  return _type.startsWith('sanity.previewUrl') || /^(?:drafts\.)?secrets\./.test(_id)
}

/** Copies a JSON value, passing every object in it through `change`, innermost first. */
export function mapObjects(
  value: unknown,
  change: (object: Record<string, unknown>, inArray: boolean) => Record<string, unknown>,
  inArray = false,
): unknown {
  if (isList(value)) return value.map((item) => mapObjects(item, change, true))
  if (!isRecord(value)) return value
  const fields = Object.entries(value).map(
    ([key, child]) => [key, mapObjects(child, change)] as const,
  )
  return change(Object.fromEntries(fields), inArray)
}
