import {defineField} from '@sanity/types'
import {setupField} from '../objects/form-setup.ts'
import {eyebrowField, highlightField, introField, requiredHeadingField} from './heading.ts'
import {required} from './validation.ts'

export const formSectionFields = (button: string) =>
  [
    eyebrowField,
    requiredHeadingField,
    highlightField,
    introField,
    defineField({
      name: 'buttonLabel',
      title: 'Button',
      type: 'string',
      description: 'The words on the button that sends it.',
      initialValue: button,
      validation: required('Write the words for the button.'),
    }),
    setupField,
  ] as const

export const formTitleField = defineField({
  name: 'formTitle',
  title: 'Title of the form',
  type: 'string',
  description: 'Shown above the fields.',
})
