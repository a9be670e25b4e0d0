import {Button} from '@sanity/ui'
import {Menu, MenuButton, MenuDivider, MenuItem} from '@sanity/ui/menu'
import {ChevronDownIcon} from '@sanity/icons/ChevronDown'
import {useId} from 'react'
import {COLUMNS, ROWS, type Row} from './grid.ts'

const LINES = {
  row: {axis: ROWS, sides: ['above', 'below'], ways: ['up', 'down']},
  column: {axis: COLUMNS, sides: ['to the left', 'to the right'], ways: ['left', 'right']},
}

interface Props {
  line: keyof typeof LINES
  index: number
  rows: Row[]
  readOnly?: boolean
  onChange: (rows: Row[]) => void
}

/** The handle of a row or a column. */
export function LineMenu({line, index, rows, readOnly, onChange}: Props) {
  const {axis, sides, ways} = LINES[line]
  const size = axis.size(rows)
  return (
    <MenuButton
      id={useId()}
      popover={{portal: true, placement: 'bottom-start', constrainSize: true}}
      button={
        <Button
          aria-label={`Change ${line} ${index + 1}`}
          text={index + 1}
          iconRight={ChevronDownIcon}
          disabled={readOnly}
          mode="bleed"
          fontSize={1}
          padding={2}
          gap={1}
        />
      }
      menu={
        <Menu>
          {sides.map((side, offset) => (
            <MenuItem
              key={side}
              text={`Add a ${line} ${side}`}
              onClick={() => onChange(axis.insert(rows, index + offset))}
            />
          ))}
          {[index - 1, index + 1].map((to, way) => (
            <MenuItem
              key={to}
              text={`Move ${ways[way]}`}
              disabled={to < 0 || to >= size}
              onClick={() => onChange(axis.move(rows, index, to))}
            />
          ))}
          <MenuDivider />
          <MenuItem
            text={`Remove this ${line}`}
            tone="critical"
            disabled={size === 1}
            onClick={() => onChange(axis.remove(rows, index))}
          />
        </Menu>
      }
    />
  )
}
