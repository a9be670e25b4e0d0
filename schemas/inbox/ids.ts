/** Keeps a query to real inbox documents: a writer could make a public one of the same type. */
export const IS_PRIVATE = '_id in path("private.**")'

export const keyOf = (id: string) => id.slice(id.lastIndexOf('.') + 1)

export const leadId = (key: string) => `private.lead.${key}`
export const subscriberId = (key: string) => `private.subscriber.${key}`
export const bookingIdOf = (lead: string) => `private.booking.${keyOf(lead)}`

/** Made from the UTC instant, and the host if there is one. */
export const claimIdOf = ({startsAt, host}: {startsAt: string; host?: string}) =>
  `private.slot.${startsAt.slice(0, 16).replace(/[-:]/g, '')}Z${host ? `-${keyOf(host)}` : ''}`

export const diaryIdOf = (host: string | undefined) =>
  `private.diary.${host ? `host-${keyOf(host)}` : 'office'}`

export const JOB_PREFIX = 'private.job.'

/** The private pages that mail links to. Opening one changes nothing. */
export const bookingPath = (token: string) => `/my/booking/${token}`
export const bookingSlotsPath = (token: string) => `${bookingPath(token)}/slots`
export const subscriptionPath = (token: string) => `/my/newsletter/${token}`

export const inboxPath = (lead: string) => `/studio/inbox/leads/${keyOf(lead)}`
