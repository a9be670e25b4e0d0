import {defineField, defineType} from '@sanity/types'

/** Nothing is stored: the site receives the form and booking settings. */
export const formSetup = defineType({name: 'formSetup', type: 'string'})

export const setupField = defineField({name: 'setup', type: 'formSetup', hidden: true})
