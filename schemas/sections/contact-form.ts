import {defineType} from '@sanity/types'
import {imageField} from '../fields/common.ts'
import {formSectionFields, formTitleField} from '../fields/form-section.ts'
import {defineSection} from './define-section.ts'

export const contactForm = defineSection(
  defineType({
    name: 'contactForm',
    title: 'Contact form',
    type: 'object',
    description: 'Name, email, subject and message. What is sent arrives in the Inbox.',
    fields: [
      ...formSectionFields('Send Message'),
      formTitleField,
      imageField('image', 'Picture', 'Shown under the introduction.'),
    ],
  }),
  {
    icon: 'mail',
    group: 'Actions',
    example: {
      heading: 'Write',
      highlight: 'to us',
      intro: 'A person reads every message.',
      buttonLabel: 'Send Message',
    },
  },
)
