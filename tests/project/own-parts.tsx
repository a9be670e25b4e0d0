import {
  defineCard,
  defineField,
  defineSection,
  defineType,
  imageField,
  required,
} from '../../api.ts'
import {Block, Buttons, Image} from '../../web/ui/api.ts'

export const notice = defineSection(
  defineType({
    name: 'notice',
    type: 'object',
    fields: [
      defineField({name: 'text', type: 'string', validation: required('Write the text.')}),
      defineField({name: 'buttons', type: 'array', of: [{type: 'siteLink'}]}),
      imageField('image', 'Picture', 'Beside the text.'),
    ],
  }),
  {
    component: (section) => (
      <Block section={section}>
        <p className="notice">{section.text}</p>
        <Buttons links={section.buttons} />
        {section.image && <Image picture={section.image} sizes="100vw" />}
      </Block>
    ),
  },
)

export const failing = defineSection(
  defineType({name: 'failing', type: 'object', fields: [{name: 'text', type: 'string'}]}),
  {load: () => Promise.reject(new Error('The till is down')), component: () => <p>Never</p>},
)

export const look = {
  replaceSections: {hero: ({heading}) => <h1 className="own">{heading}</h1>},
  header: ({site}) => <header className="own">Above {site.company}</header>,
  footer: ({site}) => <footer className="own">Below {site.company}</footer>,
  cards: {post: defineCard(({title}) => <p className="own">Card of {title}</p>)},
}
