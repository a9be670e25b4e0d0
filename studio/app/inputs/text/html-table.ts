// A spreadsheet's merged title row can claim thousands of columns.
const WIDEST_SPAN = 50

function textOf(cell: Element) {
  const copy = cell.ownerDocument.importNode(cell, true)
  // Line breaks in the source mean nothing, so the real ones are marked before spaces collapse.
  for (const end of copy.querySelectorAll('br, p, div, li')) end.after('\0')
  return copy.textContent
    .split('\0')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .join('\n')
}

/** A table's text. A merged cell keeps its first place, and the places that it covers are blank. */
export function cellsOf(table: Element): string[][] {
  const rows = [...table.querySelectorAll(':scope > * > tr')]
  const lines: string[][] = rows.map(() => [])
  for (const [index, row] of rows.entries()) {
    let column = 0
    for (const cell of row.querySelectorAll<HTMLTableCellElement>(':scope > td, :scope > th')) {
      while (lines[index]?.[column] !== undefined) column++
      const end = column + Math.min(cell.colSpan, WIDEST_SPAN)
      for (const [down, line] of lines.slice(index, index + (cell.rowSpan || 1)).entries()) {
        for (let at = column; at < end; at++) line[at] = down || at > column ? '' : textOf(cell)
      }
    }
  }
  return lines.map((line) => Array.from(line, (cell: string | undefined) => cell ?? ''))
}
