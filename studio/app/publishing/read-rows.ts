import {parse} from 'csv-parse/browser/esm/sync'

/** The cells of what was copied from a spreadsheet or a CSV file, one row for each line. */
export const readRows = (text: string): string[][] =>
  text.split(/\r\n?|\n/).map((line) => {
    const delimiter = ['\t', ';', ',', ' '].find((each) => line.trim().includes(each)) ?? '\t'
    // Starting the parser is slow, and a list may have thousands of lines.
    const [cells = []]: string[][] = !line.includes('"')
      ? [line.split(delimiter)]
      : parse(line, {
          delimiter,
          bom: true,
          relax_quotes: true,
          skip_records_with_error: true,
        })
    return cells.length > 0 ? cells.filter((cell) => cell.trim()) : [line]
  })
