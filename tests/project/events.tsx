import {choices, defineCollection, defineField, defineSection, defineType} from '../../api.ts'
import {headingFields, imageField, required} from '../../api.ts'
import {Anchor, Block, Cards, Opening} from '../../web/ui/api.ts'

export const events = defineCollection(
  defineType({
    name: 'event',
    title: 'Event',
    type: 'document',
    fields: [
      defineField({name: 'title', type: 'string', validation: required('Name the event.')}),
      defineField({name: 'day', type: 'date'}),
      defineField({name: 'format', type: 'string', options: {list: choices('Talk', 'Workshop')}}),
      defineField({name: 'summary', type: 'text'}),
      imageField('image', 'Picture', 'Shown on its card.'),
      defineField({name: 'follows', type: 'reference', weak: true, to: [{type: 'event'}]}),
      defineField({name: 'body', type: 'blockContent'}),
    ],
  }),
  {
    plural: 'Events',
    path: '/events',
    orderBy: 'day',
    filterBy: 'format',
    card: ({title, href}) => (
      <Anchor className="event" href={href}>
        {title}
      </Anchor>
    ),
    page: ({document: {title, follows}, index, children}) => (
      <>
        <Opening index={index} title={title} />
        {follows && (
          <Anchor className="follows" href={follows.href}>
            {follows.title}
          </Anchor>
        )}
        {children}
      </>
    ),
  },
)

export const upcoming = defineSection(
  defineType({name: 'upcoming', type: 'object', fields: [...headingFields]}),
  {
    load: async (_fields, {find}) => ({
      next: await find(events, {where: ({day}, clock) => !clock.hasPassed(day), limit: 2}),
    }),
    shows: ['next'],
    component: (section) => (
      <Block section={section}>
        <Cards of={section.next} />
      </Block>
    ),
  },
)

export const event = (slug, fields = {}) => ({
  _id: `event-${slug}`,
  _type: 'event',
  title: slug,
  slug: {current: slug},
  ...fields,
})
