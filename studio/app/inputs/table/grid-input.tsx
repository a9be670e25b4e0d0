import {AddIcon} from '@sanity/icons/Add'
import {UndoIcon} from '@sanity/icons/Undo'
import {Box, Button, Flex, Stack, Text} from '@sanity/ui'
import type {ClipboardEvent, KeyboardEvent} from 'react'
import type {ArrayOfObjectsInputProps} from 'sanity'
import {COLUMNS, overlay, ROWS, rowsOf, type Place} from './grid.ts'
import {placeAfter} from './keys.ts'
import {LineMenu} from './line-menu.tsx'
import {Sheet} from './sheet.ts'
import {parseSpreadsheet} from './spreadsheet-text.ts'
import {useCellFocus} from './use-cell-focus.ts'
import {useGrid} from './use-grid.ts'

const QUIET = {mode: 'ghost', fontSize: 1, padding: 2, gap: 2} as const

/** The rows of a table, edited like a spreadsheet. */
export function GridInput({value, onChange, readOnly, focusPath}: ArrayOfObjectsInputProps) {
  const {rows, reshape, type, undo} = useGrid({value, onChange})
  const [height, width] = [ROWS.size(rows), COLUMNS.size(rows)]
  const {body, focus} = useCellFocus(rows, focusPath)

  function addRow(column: number) {
    reshape(ROWS.insert(rows, height))
    focus({row: height, column})
  }

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>, place: Place) {
    const next = placeAfter(event, place)
    if (!next) return
    event.preventDefault()
    if (event.key === 'Enter' && next.row === height && !readOnly) addRow(next.column)
    else if (next.row < height) focus(next)
  }

  function onPaste(event: ClipboardEvent, place: Place) {
    const text = event.clipboardData.getData('text/plain')
    // The text editor around a table's dialog must not take the paste as well.
    event.stopPropagation()
    if (readOnly || !/[\t\r\n]/.test(text)) return
    event.preventDefault()
    const block = parseSpreadsheet(text)
    reshape(value?.length ? overlay(rows, block, place) : rowsOf(block))
  }

  const menu = {rows, readOnly, onChange: reshape}
  return (
    <Stack gap={3}>
      <Box overflow="auto" paddingBottom={1} paddingRight={1}>
        <Sheet>
          <thead>
            <tr>
              <th aria-hidden="true" />
              {Array.from({length: width}, (_, column) => (
                <th key={column} scope="col">
                  <LineMenu line="column" index={column} {...menu} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody ref={body}>
            {rows.map(({_key, cells}, row) => (
              <tr key={_key}>
                <th scope="row">
                  <LineMenu line="row" index={row} {...menu} />
                </th>
                {cells.map((cell, column) => (
                  <td key={column}>
                    <textarea
                      aria-label={`Row ${row + 1}, column ${column + 1}`}
                      rows={cell.split('\n').length}
                      value={cell}
                      readOnly={readOnly}
                      onChange={({target}) => type(target.value, {row, column})}
                      onKeyDown={(event) => onKeyDown(event, {row, column})}
                      onPaste={(event) => onPaste(event, {row, column})}
                    />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </Sheet>
      </Box>
      {!readOnly && (
        <>
          <Flex gap={2} wrap="wrap">
            <Button {...QUIET} icon={AddIcon} text="Add row" onClick={() => addRow(0)} />
            <Button
              {...QUIET}
              icon={AddIcon}
              text="Add column"
              onClick={() => reshape(COLUMNS.insert(rows, width))}
            />
            <Box flex={1} />
            {undo && <Button {...QUIET} icon={UndoIcon} text="Undo" onClick={undo} />}
            {value?.length ? (
              <Button {...QUIET} text="Empty the table" onClick={() => reshape([])} />
            ) : null}
          </Flex>
          <Text muted size={1}>
            Copy cells in a spreadsheet and paste them into any cell here. Enter goes down a row;
            Shift+Enter starts a new line.
          </Text>
        </>
      )}
    </Stack>
  )
}
