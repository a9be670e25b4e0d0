/** Far below the 4 MB that a request may have: the embedded store serves nobody while it commits. */
const BATCH = {bytes: 128_000, documents: 50}

/** Splits documents, in order, into transactions. One that is too large for a batch goes alone. */
export function batchesOf<Item extends {bytes: number}>(items: Item[]): Item[][] {
  const batches: Item[][] = []
  let bytes = 0
  for (const item of items) {
    const batch = batches.at(-1)
    bytes += item.bytes
    if (batch && batch.length < BATCH.documents && bytes <= BATCH.bytes) {
      batch.push(item)
    } else {
      batches.push([item])
      bytes = item.bytes
    }
  }
  return batches
}
