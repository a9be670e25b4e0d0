import {defineField, defineType} from '@sanity/types'
import {imageField} from '../fields/common.ts'
import {formSectionFields, formTitleField} from '../fields/form-section.ts'
import {defineSection} from './define-section.ts'

export const contactForm = defineSection(
  defineType({
    name: 'contactForm',
    title: 'Form',
    type: 'object',
    description: 'The contact form, or one of your own. What is sent arrives in the Inbox.',
    fields: [
      defineField({
        name: 'form',
        title: 'Form',
        type: 'pagewright.chosenForm',
        description: 'One from Forms. Empty: the contact form.',
      }),
      ...formSectionFields('Send Message'),
      formTitleField,
      imageField('image', 'Picture', 'Shown under the introduction.'),
    ],
  }),
  {
    icon: 'mail',
    group: 'Actions',
    shows: ['form'],
    example: {
      heading: 'Write',
      highlight: 'to us',
      intro: 'A person reads every message.',
      buttonLabel: 'Send Message',
    },
  },
)
