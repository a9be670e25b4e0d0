import {defineField, defineType} from '@sanity/types'

/** Nothing is stored: the site receives the form and booking settings. */
export const formSetup = defineType({name: 'formSetup', type: 'string'})

export const setupField = defineField({name: 'setup', type: 'formSetup', hidden: true})

/** The site receives the form as it is asked. With none chosen, that is the contact form. */
export const chosenForm = defineType({
  name: 'pagewright.chosenForm',
  type: 'reference',
  weak: true,
  to: [{type: 'form'}],
})
