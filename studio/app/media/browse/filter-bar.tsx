import {Box, Flex, Select, TextInput} from '@sanity/ui'
import type {ReactNode} from 'react'
import {iconOf} from '../../config/icons.tsx'
import {ORDERS, SHOWS, type Filter} from './filter.ts'

const search = iconOf('search')

interface FilterBarProps {
  filter: Filter
  tags: string[]
  /** A field's picker shows one kind anyway. */
  offersShows: boolean
  onChange: (filter: Filter) => void
  children: ReactNode
}

export function FilterBar({filter, tags, offersShows, onChange, children}: FilterBarProps) {
  const chooser = (name: keyof Filter, label: string, options: string[][]) => (
    <Box style={{maxWidth: '11rem'}}>
      <Select
        aria-label={label}
        fontSize={1}
        value={filter[name]}
        onChange={({currentTarget}) => onChange({...filter, [name]: currentTarget.value})}
      >
        {options.map(([value, title = value]) => (
          <option key={value} value={value}>
            {title}
          </option>
        ))}
      </Select>
    </Box>
  )
  // The chosen tag stays on offer when its last file loses it.
  const offered = [...new Set([...tags, filter.tag])].filter(Boolean).toSorted()
  return (
    <Flex gap={2} wrap="wrap" align="center">
      <Box style={{flex: '1 1 14rem'}}>
        <TextInput
          type="search"
          icon={search}
          fontSize={1}
          aria-label="Search the files"
          placeholder="Name, tag or alternative text"
          value={filter.text}
          onChange={({currentTarget}) => onChange({...filter, text: currentTarget.value})}
        />
      </Box>
      {offersShows && chooser('show', 'Show', Object.entries(SHOWS))}
      {offered.length > 0 &&
        chooser('tag', 'Tag', [['', 'Any tag'], ...offered.map((tag) => [tag])])}
      {chooser(
        'order',
        'Order',
        Object.keys(ORDERS).map((order) => [order]),
      )}
      {children}
    </Flex>
  )
}
