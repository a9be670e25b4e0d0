import {isList} from '../documents/document.ts'
import {tooLarge} from '../lake-error.ts'
import {inMegabytes, limits} from '../limits.ts'

/**
 * Returns the function that gives a result as JSON. It takes an array item by item, to give up before
 * an oversized result has filled the memory, and goes on from where `afterItem` last threw.
 */
export function serialiser(result: unknown, afterItem = () => {}): () => string {
  const items = isList(result) ? result : [result]
  const texts: string[] = []
  let bytes = 0
  return () => {
    while (texts.length < items.length) {
      const json = JSON.stringify(items[texts.length] ?? null)
      const total = bytes + Buffer.byteLength(json)
      if (total > limits.resultBytes) {
        throw tooLarge(
          `The result is larger than ${inMegabytes(limits.resultBytes)}. Slice it, or project fewer fields.`,
        )
      }
      bytes = total
      texts.push(json)
      afterItem()
    }
    return isList(result) ? `[${texts.join(',')}]` : texts.join('')
  }
}
