import type {Shape} from '../values/shape.ts'
import type {Model} from './model.ts'

/** Sanity's own. */
const BUILT_IN_TYPES = new Set(
  `array block boolean crossDatasetReference date datetime document email file geopoint
  globalDocumentReference image number object reference slug span string text url`.split(/\s+/),
)

/** Each field and list member within a definition, with its path. */
export function* shapesIn(shape: Shape, path = ''): Generator<{shape: Shape; path: string}> {
  for (const inner of [...(shape.fields ?? []), ...(shape.of ?? [])]) {
    const at = inner.name ? `${path}${path && '.'}${inner.name}` : path
    yield {shape: inner, path: at}
    yield* shapesIn(inner, at)
  }
}

export const hasType = (name: string, {schemaTypes}: Model) =>
  BUILT_IN_TYPES.has(name) || schemaTypes.some((type) => type.name === name)

/** The types that fields name and that the model does not define. */
export function typesLacking(model: Model) {
  const named = model.schemaTypes.flatMap((type: Shape) => [...shapesIn(type)])
  return [...new Set(named.map(({shape}) => shape.type))].filter((name) => !hasType(name, model))
}
