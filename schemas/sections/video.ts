import {defineField, defineType} from '@sanity/types'
import {optionalHeadFields} from '../fields/optional-head.ts'
import {required} from '../fields/validation.ts'
import {defineSection} from './define-section.ts'

export const video = defineSection(
  defineType({
    name: 'video',
    title: 'Video',
    type: 'object',
    description: 'An uploaded video, or one from YouTube or Vimeo.',
    fields: [
      ...optionalHeadFields,
      defineField({
        name: 'video',
        title: 'Video',
        type: 'videoClip',
        description: 'It never starts by itself.',
        options: {collapsible: false},
        validation: required('Choose a video.'),
      }),
    ],
  }),
  {
    icon: 'video',
    group: 'Text',
    example: {
      heading: 'See it',
      highlight: 'for yourself',
      video: {
        source: 'address',
        url: 'https://youtu.be/aqz-KE-bpKQ',
        title: 'Big Buck Bunny, by the Blender Foundation',
      },
    },
  },
)
