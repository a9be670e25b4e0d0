import {useState} from 'react'
import {set, unset, type ArrayOfObjectsInputProps} from 'sanity'
import {listAt, stringAt} from '../../../../schemas/rules/records.ts'
import {gridOf, overlay, type Place, type Row} from './grid.ts'

/** A table's rows, and the ways to change them. */
export function useGrid({value, onChange}: Pick<ArrayOfObjectsInputProps, 'value' | 'onChange'>) {
  const rows = gridOf(value)
  const [earlier, setEarlier] = useState<Row[]>()
  const store = (next: Row[]) => onChange(next.length > 0 ? set(next) : unset())

  function reshape(next: Row[]) {
    setEarlier(rows)
    store(next)
  }

  function type(text: string, place: Place) {
    setEarlier(undefined)
    const stored = value?.[place.row]
    const _key = stringAt(stored, '_key')
    // One cell where possible, so that two people can type in the same table.
    if (_key && place.column < listAt(stored, 'cells').length) {
      onChange(set(text, [{_key}, 'cells', place.column]))
    } else {
      store(overlay(rows, [[text]], place))
    }
  }

  const undo =
    earlier &&
    (() => {
      store(earlier)
      setEarlier(undefined)
    })

  return {rows, reshape, type, undo}
}
