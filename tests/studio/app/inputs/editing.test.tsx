import {Mutation} from '@sanity/mutator'
import {screen, within} from '@testing-library/react'
import {userEvent} from '@testing-library/user-event'
import {useState} from 'react'
import {prefixPath, toMutationPatches} from 'sanity'
import {expect, test} from 'vitest'
import {studioTypesOf} from '../../../../studio/app/config/studio-types.ts'
import {IconInput} from '../../../../studio/app/inputs/icon-input.tsx'
import {GridInput} from '../../../../studio/app/inputs/table/grid-input.tsx'
import {rowsOf} from '../../../../studio/app/inputs/table/grid.ts'
import {model} from '../../../support/model.ts'
import {press, showPart, useParts} from '../../../support/use-studio-parts.tsx'

useParts()

/** Holds a field's value as the form does, by applying the input's patches with Sanity's mutator. */
function showField(Input, first) {
  const field = {value: first}
  function Field() {
    const [value, setValue] = useState(first)
    function onChange(patch) {
      const [change] = toMutationPatches([prefixPath(patch, 'value')])
      const mutation = new Mutation({mutations: [{patch: {id: 'a', ...change}}]})
      field.value = mutation.apply({_id: 'a', _type: 'a', value: field.value}).value
      setValue(field.value)
    }
    return <Input value={value} onChange={onChange} focusPath={[]} elementProps={{}} />
  }
  showPart(<Field />)
  return field
}

const cell = (row, column) => screen.getByLabelText(`Row ${row}, column ${column}`)

function showTable() {
  const rows = ['Plan|Reply|Price', 'Standard|One day|$200', 'Premium|Two hours|$600']
  const field = showField(GridInput, rowsOf(rows.map((row) => row.split('|'))))
  return () => field.value?.map(({cells}) => cells.join('|'))
}

test('a table takes a pasted block, and is walked and grown by keys', async () => {
  const lines = showTable()
  await userEvent.click(cell(3, 2))
  await userEvent.paste('"At once,\r\nday or night"\t$900\tYes\r\n"A ""week"""\t5" disk\t\r\n')
  await userEvent.click(cell(1, 4))
  await userEvent.keyboard('hone{Home}By p{Enter}{ArrowDown}{Enter}{Enter}{ArrowLeft}Free')
  expect(lines()).toEqual([
    'Plan|Reply|Price|By phone',
    'Standard|One day|$200|',
    'Premium|At once,\nday or night|$900|Yes',
    '|A "week"|5" disk|',
    '||Free|',
  ])
})

test("a table's rows and columns are moved and removed by their menus, and emptying it is undone", async () => {
  const lines = showTable()
  for (const [line, change] of [
    ['row 3', 'Move up'],
    ['row 3', 'Remove this row'],
    ['column 3', 'Move left'],
    ['column 3', 'Remove this column'],
  ]) {
    const handle = screen.getByLabelText(`Change ${line}`)
    await userEvent.click(handle)
    await userEvent.click(
      within(document.querySelector(`[aria-labelledby="${handle.id}"]`)).getByText(change),
    )
  }
  await press('Empty the table')
  expect(lines()).toBeUndefined()
  await press('Undo')
  expect(lines()).toEqual(['Plan|Price', 'Premium|$600'])
})

test('an icon is found by a word, chosen and removed', async () => {
  const field = showField(IconInput)
  await press('Choose an icon')
  await userEvent.keyboard('rock')
  await press('rocket')
  expect(field.value).toBe('rocket')
  await press('Remove icon')
  expect(field.value).toBeUndefined()
  expect(studioTypesOf(model).find(({name}) => name === 'icon').components.input).toBe(IconInput)
})
