import {readFileSync} from 'node:fs'
import satori from 'satori'
import sharp from 'sharp'
import {getDocumentProxy} from 'unpdf'

export const fontFile = (path) => readFileSync(`node_modules/${path}`)

/** How much ink each column of a picture's rows has, against the colour of their first pixel. */
export async function columnsOf(picture, {top, height}) {
  const {data, info} = await sharp(picture)
    .extract({left: 0, width: 1200, top, height})
    .greyscale()
    .raw()
    .toBuffer({resolveWithObject: true})
  const columns = Array.from({length: info.width}, () => 0)
  for (const [index, value] of data.entries())
    if (Math.abs(value - data[0]) > 100) columns[index % info.width]++
  return columns
}

/** The columns of one word as HarfBuzz shapes it, which is not what shapes ours. */
export async function columnsOfWord(word, fonts, type) {
  const box = {width: 1200, height: 200}
  const style = {...box, boxSizing: 'border-box', padding: 30, ...type, background: '#fff'}
  const svg = await satori({type: 'div', props: {style, children: word}}, {...box, fonts})
  const columns = await columnsOf(Buffer.from(svg), {top: 0, ...box})
  return columns.slice(columns.findIndex(Boolean), columns.findLastIndex(Boolean) + 1)
}

/** Where a word's columns fit a line's best, and by what share of its ink they differ there. */
export function findIn(line, word) {
  const ink = word.reduce((sum, each) => sum + each)
  const errors = line.map(
    (_, x) => word.reduce((sum, each, at) => sum + Math.abs(each - (line[x + at] ?? 0)), 0) / ink,
  )
  const error = Math.min(...errors)
  return {x: errors.indexOf(error), error}
}

/** A PDF's language, and its lines from the top, each with its words from left to right. */
export async function readPdf(bytes) {
  const pdf = await getDocumentProxy(bytes)
  const lines = []
  for (let page = 1; page <= pdf.numPages; page++) {
    const {items} = await (await pdf.getPage(page)).getTextContent()
    const words = items
      .filter(({str}) => str.trim())
      .map(({str, width, transform}) => ({str, width, x: transform[4], y: transform[5]}))
    for (const [y, line] of Map.groupBy(words, (word) => Math.round(word.y))) {
      const seen = line.toSorted((a, b) => a.x - b.x)
      const text = seen.map(({str}) => str.replaceAll(' ', '')).join('')
      lines.push({y, words: seen, text, left: seen[0].x, right: seen.at(-1).x + seen.at(-1).width})
    }
  }
  return {language: (await pdf.getMetadata()).info.Language, lines}
}
