import type {StoredImage} from '../../../schemas/values/stored.ts'
import {PICTURE_REF} from './documents.ts'

/** A starter's `picture(name)`, from its catalog of alternative texts. An empty text marks an ornament. */
export const picturesOf =
  <Name extends string>(catalog: Record<Name, string>) =>
  (name: Name): StoredImage => ({
    asset: {_type: 'reference', _ref: PICTURE_REF + name},
    ...(catalog[name] ? {alt: catalog[name]} : {decorative: true}),
  })
