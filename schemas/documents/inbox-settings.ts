import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {MOST_MONTHS} from '../inbox/retention.ts'

/** Private, unlike the other settings: it says where leads go, and how to join a meeting. */
export const inboxSettings = defineType({
  name: 'inboxSettings',
  title: 'Notifications and meeting link',
  type: 'document',
  liveEdit: true,
  __experimental_omnisearch_visibility: false,
  fields: [
    defineField({
      name: 'recipients',
      title: 'Who is told of new enquiries',
      type: 'array',
      description: 'Empty: the email address in Site settings. Changes here apply at once.',
      of: [defineArrayMember({type: 'email'})],
    }),
    defineField({
      name: 'reviewers',
      title: 'Who is told of a draft to review',
      type: 'array',
      description:
        'Empty: every editor and administrator or, on hosted Sanity, those who are told of enquiries.',
      of: [defineArrayMember({type: 'email'})],
    }),
    defineField({
      name: 'meetingLink',
      title: 'Meeting link',
      type: 'url',
      description: 'Sent with each confirmation. In the Inbox, one consultation can have its own.',
    }),
    defineField({
      name: 'eraseAfterMonths',
      title: 'Erase enquiries after this many months',
      type: 'number',
      description:
        'Empty: never. Counted from when each arrived, whatever its status. One whose appointment is still to come is kept.',
      validation: (rule) => rule.integer().min(1).max(MOST_MONTHS),
    }),
  ],
  preview: {prepare: () => ({title: 'Notifications and meeting link'})},
})
