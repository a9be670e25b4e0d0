import type {KeyboardEvent} from 'react'
import type {Place} from './grid.ts'

/** The cell that a key leads to. An arrow leaves a cell only from the edge of its text. */
export function placeAfter(event: KeyboardEvent<HTMLTextAreaElement>, {row, column}: Place) {
  const {key, shiftKey, altKey, ctrlKey, metaKey, nativeEvent, currentTarget: cell} = event
  if (shiftKey || altKey || ctrlKey || metaKey || nativeEvent.isComposing) return undefined
  const before = cell.value.slice(0, cell.selectionStart)
  const after = cell.value.slice(cell.selectionEnd)
  const isCaret = cell.selectionStart === cell.selectionEnd
  if (key === 'Enter' || (key === 'ArrowDown' && !after.includes('\n')))
    return {row: row + 1, column}
  if (key === 'ArrowUp' && !before.includes('\n')) return {row: row - 1, column}
  if (key === 'ArrowLeft' && isCaret && !before) return {row, column: column - 1}
  if (key === 'ArrowRight' && isCaret && !after) return {row, column: column + 1}
  return undefined
}
