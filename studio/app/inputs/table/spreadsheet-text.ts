// A quote opens a quoted cell only if its closing quote ends the cell, so 5" and "A" grade survive.
const CELL = /(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/gy

/** The cells that a spreadsheet puts on the clipboard as text. */
export function parseSpreadsheet(clipboard: string): string[][] {
  const text = clipboard.replace(/\r\n?/g, '\n').replace(/\n+$/, '')
  const lines: string[][] = [[]]
  for (const [, quoted, plain = '', end] of text.matchAll(CELL)) {
    lines.at(-1)?.push((quoted?.replaceAll('""', '"') ?? plain).trim())
    if (!end) break
    if (end === '\n') lines.push([])
  }
  return lines
}
