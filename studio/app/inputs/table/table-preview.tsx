import {Box} from '@sanity/ui'
import type {PreviewProps} from 'sanity'
import {listAt} from '../../../../schemas/rules/records.ts'
import {gridOf} from './grid.ts'
import {Sheet} from './sheet.ts'

const ROWS_SHOWN = 4

/** A table among paragraphs: its name and size, and its first rows. */
export function TablePreview(props: PreviewProps) {
  const rows = listAt(props, 'rows').slice(0, ROWS_SHOWN)
  return (
    <>
      {props.renderDefault(props)}
      {rows.length > 0 && (
        <Box padding={2} overflow="hidden">
          <Sheet>
            <tbody>
              {gridOf(rows).map(({_key, cells}) => (
                <tr key={_key}>
                  {cells.map((cell, column) => (
                    <td key={column}>
                      <span>{cell}</span>
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </Sheet>
        </Box>
      )}
    </>
  )
}
