import {LineBreaker} from 'linebreak'

/** Unicode's rules leave these to a dictionary. */
const UNSPACED = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+/gu

const WORDS = new Intl.Segmenter('th', {granularity: 'word'})

/** The places where a line may end, in order. The last is the end of the text. */
export function breaksIn(text: string) {
  const places = Array.from(new LineBreaker(text), ({position}) => position)
  for (const {0: phrase, index: start} of text.matchAll(UNSPACED))
    for (const {index} of WORDS.segment(phrase)) if (index > 0) places.push(start + index)
  return [...new Set(places)].toSorted((a, b) => a - b)
}
