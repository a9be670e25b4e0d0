import {useEffect, useLayoutEffect, useRef} from 'react'
import type {Path} from 'sanity'
import {stringAt} from '../../../../schemas/rules/records.ts'
import type {Place, Row} from './grid.ts'

function focusCell(body: HTMLTableSectionElement | null, {row, column}: Place) {
  const cell = body?.rows[row]?.querySelectorAll('textarea')[column]
  cell?.focus()
  cell?.setSelectionRange(cell.value.length, cell.value.length)
}

/** Puts the caret in a cell: on request, or when the form points at one, as click-to-edit does. */
export function useCellFocus(rows: Row[], focusPath: Path) {
  const body = useRef<HTMLTableSectionElement>(null)

  const row = rows.findIndex(({_key}) => _key === stringAt(focusPath[0], '_key'))
  const column = Number(focusPath[2] ?? 0)
  useEffect(() => focusCell(body.current, {row, column}), [row, column])

  // A row that was just added is only there once the new value has arrived.
  const awaited = useRef<Place>(undefined)
  useLayoutEffect(() => {
    if (awaited.current && awaited.current.row < rows.length)
      focusCell(body.current, awaited.current)
    awaited.current = undefined
  }, [rows.length])

  function focus(place: Place) {
    if (place.row < rows.length) focusCell(body.current, place)
    else awaited.current = place
  }

  return {body, focus}
}
