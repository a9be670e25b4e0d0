import {defineField} from '@sanity/types'
import {timingFields} from './timing.ts'

const group = 'announcement'

export const announcementFields = [
  defineField({
    name: 'announcement',
    title: 'Announcement',
    type: 'string',
    group,
    description:
      'One line, above every page. Empty: no bar. A visitor who closes it sees it again when its words change.',
    validation: (rule) => rule.max(120).warning('On a phone this takes more than three lines.'),
  }),
  defineField({
    name: 'announcementLink',
    title: 'Link',
    type: 'siteLink',
    group,
    description: 'Follows the line.',
    options: {collapsible: true, collapsed: true},
  }),
  ...timingFields('announcementStartsAt', 'announcementEndsAt', {group}),
] as const
