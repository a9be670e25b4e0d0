import {fillPlaceholders} from '../../../../schemas/rules/placeholders.ts'
import {listAt, stringAt} from '../../../../schemas/rules/records.ts'
import {keysOf} from './containers.ts'
import {reject, type Resolver} from './scope.ts'

/** Unlike other lists, a row keeps its empty cells, and short rows are filled out. */
export const resolveTable: Resolver = (_shape, value, scope) => {
  const textOf = (cell: unknown) =>
    typeof cell === 'string' || typeof cell === 'number'
      ? fillPlaceholders(String(cell), scope.facts)
      : ''
  const stored = listAt(value, 'rows')
  const rows = keysOf(stored)
    .map((_key, index) => ({_key, cells: listAt(stored[index], 'cells').map(textOf)}))
    .filter(({cells}) => cells.some((cell) => cell.trim()))
  if (rows.length === 0) return reject(scope, 'has no rows')
  const length = rows.reduce((most, {cells}) => Math.max(most, cells.length), 0)
  return {
    caption: textOf(stringAt(value, 'caption')) || undefined,
    rows: rows.map(({_key, cells}) => ({
      _key,
      cells: Array.from({length}, (_, column) => cells[column] ?? ''),
    })),
  }
}
