import {defineField, defineSection, defineType, required} from 'pagewright'
import {Block} from 'pagewright/ui'

export const banner = defineSection(
  defineType({
    name: 'banner',
    title: 'Banner',
    type: 'object',
    fields: [
      defineField({
        name: 'text',
        title: 'Text',
        type: 'string',
        description: 'One line, across the page.',
        validation: required('Write the line.'),
      }),
    ],
  }),
  {
    icon: 'bell',
    group: 'Text',
    example: {text: 'We are open on Saturdays.'},
    component: (section) => (
      <Block section={section}>
        <p style={{fontSize: '1.5rem', textAlign: 'center'}}>{section.text}</p>
      </Block>
    ),
  },
)
