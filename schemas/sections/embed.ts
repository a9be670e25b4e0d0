import {defineField, defineType} from '@sanity/types'
import {imageField} from '../fields/common.ts'
import {optionalHeadFields} from '../fields/optional-head.ts'
import {required} from '../fields/validation.ts'
import {EMBED_HEIGHTS} from '../media/embed-address.ts'
import {EMBED_SERVICES} from '../media/embed-services.ts'
import {embedValidation} from '../objects/embed-address.ts'
import {defineSection} from './define-section.ts'

const {least, most} = EMBED_HEIGHTS

export const embed = defineSection(
  defineType({
    name: 'embed',
    title: 'Embed',
    type: 'object',
    description:
      'A map, audio, a calendar or a form from another site. It loads when a visitor asks.',
    fields: [
      ...optionalHeadFields,
      defineField({
        name: 'address',
        title: 'Embed code or address',
        type: 'embedAddress',
        description: `From ${EMBED_SERVICES.map(({name}) => name).join(', ')} or a site that your developer has allowed.`,
        validation: embedValidation,
      }),
      defineField({
        name: 'title',
        title: 'Title',
        type: 'string',
        description:
          'What a visitor will get, such as “Map of the car park”. Shown until it loads.',
        validation: required('Say what this shows.'),
      }),
      defineField({
        name: 'height',
        title: 'Height',
        type: 'number',
        description: 'In pixels. Empty: what the embed code says, or what suits the service.',
        validation: (rule) =>
          rule.min(least).max(most).error(`Choose a height from ${least} to ${most}.`),
      }),
      imageField('image', 'Picture in its place', 'Shown until it loads. Empty: a plain colour.'),
    ],
  }),
  {
    icon: 'app-window',
    group: 'Text',
    example: {
      heading: 'Find your',
      highlight: 'way here',
      address: 'https://www.openstreetmap.org/export/embed.html?bbox=-0.012,51.472,0.01,51.483',
      title: 'Map of Greenwich Park',
    },
  },
)
