import {defineType} from '@sanity/types'

const list = [
  {value: 'service', title: 'All service pages'},
  {value: 'industry', title: 'All industry pages'},
  {value: 'legal', title: 'All legal pages'},
]

/** Stores a kind of page. The site receives the published pages of that kind, in their order. */
export const pageList = defineType({name: 'pageList', type: 'string', options: {list}})

/** Menus are part of every page. Site health names the pages that are left out. */
export const LONGEST_MENU = 24

/** The same, less the pages that keep out of menus. */
export const menuPageList = defineType({name: 'menuPageList', type: 'string', options: {list}})
