import type {StructureBuilder} from 'sanity/structure'
import {hostIdOf} from '../../../schemas/documents/host.ts'
import {keyOf} from '../../../schemas/inbox/ids.ts'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import {iconOf} from '../config/icons.tsx'
import {seesInbox} from '../config/roles.ts'

const STANDARD = 'Standard consultation'

/** The Studio mints a public id for a new document, so the form is opened under a private one. */
const hosts = (S: StructureBuilder) =>
  S.documentTypeListItem('host')
    .title('Hosts')
    .child(
      S.documentTypeList('host')
        .title('Hosts')
        .child((id) =>
          S.document()
            .schemaType('host')
            .documentId(hostIdOf(keyOf(id))),
        ),
    )

export const booking = (S: StructureBuilder) =>
  S.listItem()
    .id('booking')
    .title('Booking')
    .icon(iconOf('calendar-check'))
    .child(
      S.list()
        .title('Booking')
        .items([
          S.listItem()
            .id(SINGLETON_IDS.bookingSettings)
            .title(STANDARD)
            .schemaType('bookingSettings')
            .child(
              S.document()
                .schemaType('bookingSettings')
                .documentId(SINGLETON_IDS.bookingSettings)
                .title(STANDARD),
            ),
          S.documentTypeListItem('appointment').title('Kinds of appointment'),
          ...(seesInbox(S.context.currentUser) ? [hosts(S)] : []),
        ]),
    )
