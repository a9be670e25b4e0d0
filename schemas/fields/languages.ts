import {defineArrayMember, defineField} from '@sanity/types'
import {languageProblem} from '../languages/languages.ts'
import {checked} from './validation.ts'

const validation = checked((code) => languageProblem(String(code)))

export const languagesField = defineField({
  name: 'languages',
  title: 'Languages',
  type: 'object',
  description:
    'The default has no prefix in addresses. Each of the others lives under its code, such as /fr.',
  fields: [
    defineField({
      name: 'codes',
      title: 'Offered',
      type: 'array',
      of: [defineArrayMember({type: 'string', validation})],
      description: 'BCP 47 codes, the default first. Empty: English alone.',
    }),
    defineField({
      name: 'original',
      title: 'Of documents that name none',
      type: 'string',
      description: 'Empty: the default. It is set when another language becomes the default.',
      validation,
    }),
  ],
})
