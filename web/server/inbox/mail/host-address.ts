import type {SanityClient} from '@sanity/client'
import {isEmail} from '../../../../schemas/forms/rules.ts'
import {stringAt} from '../../../../schemas/rules/records.ts'

/** A host gets whatever staff get about their booking, and only once if they are among them. */
export async function withHost(
  staff: string[],
  booking: {host?: string} | undefined,
  {client}: {client: SanityClient},
) {
  const email = booking?.host && stringAt(await client.getDocument(booking.host), 'email')
  if (!email || !isEmail(email)) return staff
  return [...staff.filter((each) => each.toLowerCase() !== email.toLowerCase()), email]
}
