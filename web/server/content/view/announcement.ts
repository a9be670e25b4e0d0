import {hash} from 'node:crypto'
import {valueAt} from '../../../../schemas/rules/records.ts'
import type {Announcement, Settings} from '../../../ui/view.ts'
import {tokenOf, type Scope} from '../resolve/scope.ts'
import {isShowing} from '../resolve/sections.ts'

/** The one that visitors see now. Its times are read as stored, so that an unreadable one hides it. */
export function announcementOf(
  stored: unknown,
  settings: Settings,
  scope: Scope,
): Announcement | undefined {
  const {announcement: text, announcementLink: link} = settings
  const [startsAt, endsAt] = ['announcementStartsAt', 'announcementEndsAt'].map((name) =>
    valueAt(stored, name),
  )
  if (!text || !isShowing({startsAt, endsAt}, {...scope, at: 'The announcement'})) return undefined
  // The same words at a later start, as for a yearly closing, are another announcement.
  // Its translations are the same one.
  const id = hash(
    'sha1',
    JSON.stringify([tokenOf(valueAt(stored, 'announcement')), tokenOf(startsAt)]),
    'hex',
  ).slice(0, 8)
  return {id, text, link}
}
