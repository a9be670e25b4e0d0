import {stringify} from 'csv-stringify/browser/esm/sync'

export type Cell<Row> = (row: Row) => string | undefined

/** With a BOM, for Excel. A cell that could be read as a formula gets an apostrophe in front. */
export const toCsv = <Row>(rows: Row[], columns: (readonly [string, Cell<Row>])[]) =>
  stringify(
    [
      columns.map(([title]) => title),
      ...rows.map((row) => columns.map(([, cell]) => cell(row) ?? '')),
    ],
    {
      bom: true,
      quoted: true,
      escape_formulas: true,
      record_delimiter: 'windows',
    },
  )
