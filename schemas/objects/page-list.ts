import {defineType} from '@sanity/types'

/** The code of a kind of page. The Studio offers those under Kinds and addresses. */
export const pageKind = defineType({name: 'pageKind', type: 'string'})

/** Stores a kind of page. The site receives the published pages of that kind, in their order. */
export const pageList = defineType({name: 'pageList', type: 'string'})

/** Menus are part of every page. Site health names the pages that are left out. */
export const LONGEST_MENU = 24

/** The same, less the pages that keep out of menus. */
export const menuPageList = defineType({name: 'menuPageList', type: 'string'})
