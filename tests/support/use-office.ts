import {afterEach, beforeEach} from 'vitest'
import {forms} from '../../seed/starters/agency/form-settings.ts'
import {channelsFor} from '../../web/server/inbox/outbox/start-outbox.ts'
import {createWorker} from '../../web/server/inbox/outbox/worker.ts'
import {startSmtp} from './smtp.ts'
import {useSite} from './use-site.ts'

export const STAFF = 'hello@example.com'

export const message = (fields = {}) => ({
  formType: 'contact',
  name: 'Jordan Avery',
  email: 'jordan@example.com',
  subject: 'A new site',
  message: 'Ours is slow.',
  ...fields,
})

/** For Thursday at 10:00 in New York. The clock starts on Tuesday at 10:30 there. */
export const request = (fields = {}) => ({
  formType: 'consultation',
  name: 'Jordan Avery',
  email: 'jordan@example.com',
  projectType: 'ai-integration',
  preferredDate: '2027-01-14',
  preferredTime: '10:00 AM',
  ...fields,
})

/** For each test: a site with settings, a mail server, and an outbox that runs when told to. */
export function useOffice({seeded = false, ...options} = {}) {
  const office = useSite(undefined, {seeded, ...options})
  beforeEach(async () => {
    const smtp = await startSmtp()
    const newWorker = (config = {smtp: {url: smtp.url}}) =>
      createWorker(channelsFor(config, office.content), office.content)
    const worker = newWorker()
    const all = (type) => office.client.fetch('*[_type == $type] | order(_createdAt)', {type})
    Object.assign(office, {
      smtp,
      newWorker,
      all,
      sendMail: () => worker.run(),
      one: async (type) => (await all(type))[0],
      async submit(body, headers = {}) {
        const text = typeof body === 'string' ? body : JSON.stringify(body)
        const {status, html} = await office.get('/functions/v1/submit-form', {
          method: 'POST',
          body: text,
          headers,
        })
        return {status, ...JSON.parse(html)}
      },
      post: (url, fields) => office.get(url, {method: 'POST', body: new URLSearchParams(fields)}),
      /** What staff do in the Studio: one transaction, from the documents as they are now. */
      async change(mutationsFor) {
        const [lead, booking] = [await office.one('lead'), await office.one('booking')]
        return office.client.mutate(
          mutationsFor({lead, booking: booking ?? null, now: office.clock.time}),
        )
      },
      setBooking: (fields) =>
        office.put({_id: 'pagewright-booking-settings', _type: 'bookingSettings', ...fields}),
    })
    if (seeded) return
    await office.put(
      {...forms, privacyNote: undefined},
      {
        _id: 'pagewright-site-settings',
        _type: 'siteSettings',
        company: 'Acme',
        email: STAFF,
        phone: '555-0100',
      },
    )
  })
  afterEach(() => office.smtp.stop())
  return office
}
