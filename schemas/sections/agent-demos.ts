import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {choices} from '../fields/choices.ts'
import {iconField, itemTextField, itemTitleField} from '../fields/common.ts'
import {headingFields} from '../fields/heading.ts'
import {required} from '../fields/validation.ts'
import {defineSection} from './define-section.ts'

export const agentDemos = defineSection(
  defineType({
    name: 'agentDemos',
    title: 'Demo conversations',
    type: 'object',
    description: 'Cards that each play a sample conversation.',
    fields: [
      ...headingFields,
      defineField({
        name: 'items',
        title: 'Demos',
        type: 'array',
        description: 'Each card shows the start of its conversation, and a See Demo button.',
        validation: required('Add at least one.'),
        of: [
          defineArrayMember({
            name: 'demo',
            title: 'Demo',
            type: 'object',
            fields: [
              itemTitleField,
              itemTextField,
              iconField,
              defineField({
                name: 'channel',
                title: 'Shown as',
                type: 'string',
                description: 'How the card draws the conversation.',
                options: {
                  layout: 'radio',
                  list: choices(
                    {value: 'chat', title: 'A chat'},
                    {value: 'call', title: 'A phone call'},
                    {value: 'mail', title: 'An email'},
                    {value: 'steps', title: 'A chain of actions'},
                  ),
                },
                initialValue: 'chat',
              }),
              defineField({
                name: 'lines',
                title: 'Conversation',
                type: 'array',
                description: 'Played line by line, and labelled as a sample.',
                validation: required('Add at least one line.'),
                of: [
                  defineArrayMember({
                    name: 'line',
                    title: 'Line',
                    type: 'object',
                    fields: [
                      defineField({
                        name: 'from',
                        title: 'From',
                        type: 'string',
                        description: 'An action is something that the agent does, such as booking.',
                        options: {
                          list: choices('customer', 'agent', 'action'),
                          layout: 'radio',
                          direction: 'horizontal',
                        },
                        initialValue: 'customer',
                      }),
                      defineField({
                        name: 'text',
                        title: 'Text',
                        type: 'text',
                        rows: 2,
                        description: 'Short lines read best.',
                        validation: required('Write the line.'),
                      }),
                    ],
                    preview: {select: {title: 'text', subtitle: 'from'}},
                  }),
                ],
              }),
            ],
            preview: {select: {title: 'title', subtitle: 'text'}},
          }),
        ],
      }),
    ],
  }),
  {
    icon: 'messages-square',
    group: 'Proof',
    example: {
      heading: 'See it',
      highlight: 'at work',
      items: [
        {
          icon: 'messages-square',
          title: 'Web chat',
          text: 'Answers questions and books a time.',
          lines: [
            {from: 'customer', text: 'Are you open on Friday?'},
            {from: 'agent', text: 'We are. Shall I book you in?'},
            {from: 'action', text: 'Booked for Friday'},
          ],
        },
      ],
    },
  },
)
