import {defineType} from '@sanity/types'
import {ICONS} from '../rules/icons.ts'

export const icon = defineType({
  name: 'icon',
  title: 'Icon',
  type: 'string',
  options: {list: Object.keys(ICONS)},
})
