import {defineField} from '@sanity/types'
import {valueAt} from '../rules/records.ts'

export const statisticsField = defineField({
  name: 'statistics',
  title: 'Count views, visits and leads',
  type: 'boolean',
  description:
    'On unless you switch it off. The site keeps daily totals, with no cookie and nothing that tells visitors apart. Say so in your privacy policy.',
  initialValue: true,
})

export const wantsStatistics = (settings: unknown) => valueAt(settings, 'statistics') !== false
