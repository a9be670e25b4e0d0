import {join} from 'node:path'
import {installProduct} from './product.ts'

/** Starts the product once, so that test files can copy its data instead of each seeding their own. */
export default async function seedOnce() {
  if (process.env.SEEDED_DATA) return undefined
  const product = installProduct()
  await product.start()
  await product.stop()
  process.env.SEEDED_DATA = join(product.folder, 'data')
  return () => product.remove()
}
