import {defineType} from '@sanity/types'
import {formSectionFields} from '../fields/form-section.ts'
import {defineSection} from './define-section.ts'

export const newsletterForm = defineSection(
  defineType({
    name: 'newsletterForm',
    title: 'Newsletter form',
    type: 'object',
    description: 'Collects addresses, each confirmed by its owner. Export them from the Inbox.',
    fields: [...formSectionFields('Subscribe')],
  }),
  {
    icon: 'inbox',
    group: 'Actions',
    example: {heading: 'Hear from us', highlight: 'once a month', buttonLabel: 'Subscribe'},
  },
)
