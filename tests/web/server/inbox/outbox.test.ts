import {expect, test} from 'vitest'
import {scheduleOf} from '../../../../schemas/booking/schedule.ts'
import {addToThread} from '../../../../schemas/inbox/lead-changes.ts'
import {resend} from '../../../../schemas/inbox/mutations.ts'
import {markSpam, restoreFromSpam} from '../../../../schemas/inbox/spam.ts'
import {readConfig} from '../../../../web/server/base/config.ts'
import {SITE_URL} from '../../../support/site.ts'
import {message, STAFF, useOffice} from '../../../support/use-office.ts'

const office = useOffice()
const jobOf = (task) => office.client.fetch('*[_type == "job" && task == $task][0]', {task})

test('with no mail server set, mail waits and says why, and goes once there is one', async () => {
  await office.submit(message())
  await office.newWorker({}).run()
  expect(await jobOf('staffLead')).toMatchObject({
    state: 'waiting',
    attempts: 0,
    problem: expect.stringContaining('SMTP_URL'),
  })
  await office.sendMail()
  expect(office.smtp.received).toHaveLength(2)
  expect(await jobOf('staffLead')).not.toHaveProperty('problem')
})

test('backs off while the server is down, and delivers when it is back', async () => {
  await office.smtp.stop()
  await office.submit(message())
  const retries = []
  for (const time of ['15:30:00', '15:30:29', '15:30:30', '15:31:30']) {
    office.clock.set(`2027-01-12T${time}Z`)
    await office.sendMail()
    retries.push((await jobOf('staffLead')).retryAt.slice(11, 19))
  }
  expect(retries).toEqual(['15:30:30', '15:30:30', '15:31:30', '15:33:30'])
  await office.smtp.start()
  office.clock.set('2027-01-12T15:33:30Z')
  await office.sendMail()
  expect(office.smtp.received).toHaveLength(2)
})

test('a refused recipient fails at once, holds up no other mail, and can be resent', async () => {
  office.smtp.unknown.add('jordan@example.com')
  await office.submit(message())
  await office.sendMail()
  const failed = await jobOf('acknowledgement')
  expect([
    failed.state,
    failed.problem.includes('No such user'),
    office.smtp.received.length,
  ]).toEqual(['failed', true, 1])
  expect(office.logged.join()).not.toContain('jordan')

  office.smtp.unknown.clear()
  await office.client.mutate(resend(failed, office.clock.time))
  await office.sendMail()
  expect(office.smtp.to('jordan@example.com')).toHaveLength(1)
})

test('two workers on one outbox send each mail once', async () => {
  for (let count = 0; count < 8; count++)
    await office.submit(message({email: `v${count}@example.com`}))
  await Promise.all([office.newWorker().run(), office.newWorker().run()])
  const ids = office.smtp.received.map(({messageId}) => messageId)
  expect([ids.length, new Set(ids).size]).toEqual([16, 16])
})

test('a job that a dead process had leased is taken over when the lease ends', async () => {
  await office.submit(message())
  await office.client
    .patch((await jobOf('staffLead'))._id)
    .set({leasedUntil: '2027-01-12T15:32:00.000Z'})
    .commit()
  await office.sendMail()
  expect(office.smtp.received).toHaveLength(1)
  office.clock.set('2027-01-12T15:32:00Z')
  await office.sendMail()
  expect(office.smtp.received).toHaveLength(2)
})

test('finished jobs go after 30 days, and unsent ones never', async () => {
  office.smtp.unknown.add('jordan@example.com')
  await office.submit(message())
  await office.sendMail()
  office.clock.set('2027-03-01T00:00:00Z')
  await office.newWorker().prune()
  expect((await office.all('job')).map(({task}) => task).toSorted()).toEqual([
    'acknowledgement',
    'staffNudge',
  ])
})

test('says so when one of several recipients is refused', async () => {
  const recipients = ['ann@example.com', 'gone@example.com']
  office.smtp.unknown.add('gone@example.com')
  await office.put({_id: 'private.pagewright-inbox-settings', _type: 'inboxSettings', recipients})
  await office.submit(message())
  await office.sendMail()
  expect([office.smtp.to('ann@example.com').length, (await jobOf('staffLead')).problem]).toEqual([
    1,
    'The mail server refused gone@example.com (550 No such user).',
  ])
})

const VISITOR = 'jordan@example.com'
const replyWith = (text) =>
  office.change(({lead, now}) =>
    addToThread(lead, {
      _key: text.replace(/\W/g, ''),
      kind: 'reply',
      by: 'Ed',
      subject: text,
      text,
      at: now.toISOString(),
    }),
  )

test.each([
  ['550 5.1.1 No such user', 'failed'],
  ['553 5.1.3 Bad address', 'failed'],
  ['550 5.4.5 Daily sending limit exceeded', 'waiting'],
  ['554 5.7.1 Relay access denied', 'waiting'],
  ['553 5.1.8 Unknown sender domain', 'waiting'],
  ['550 relay not permitted', 'waiting'],
  ['450 4.1.1 Not verified yet', 'waiting'],
])('after the reply %j, a mail is %s', async (reply, state) => {
  office.smtp.replies.set(VISITOR, reply)
  await office.submit(message())
  await office.sendMail()
  expect(await jobOf('acknowledgement')).toMatchObject({
    state,
    problem: expect.stringContaining(reply),
  })
})

test('of two recipients, only the one that was put off is tried again', async () => {
  const recipients = ['ann@example.com', 'busy@example.com']
  await office.put({_id: 'private.pagewright-inbox-settings', _type: 'inboxSettings', recipients})
  office.smtp.replies.set('busy@example.com', '450 4.2.0 Greylisted')
  await office.submit(message())
  await office.sendMail()
  office.smtp.replies.clear()
  office.clock.set('2027-01-12T15:31:00Z')
  await office.sendMail()
  expect(recipients.map((each) => office.smtp.to(each).length)).toEqual([1, 1])
  expect((await jobOf('staffLead')).state).toBe('sent')
})

test('mails to one person leave in the order written, though the first is put off', async () => {
  office.smtp.replies.set(VISITOR, '450 4.2.0 Greylisted')
  await office.submit(message())
  await office.sendMail()
  office.smtp.replies.clear()
  for (const [second, text] of ['z first', 'a second'].entries()) {
    office.clock.set(`2027-01-12T15:30:0${second + 1}Z`)
    await replyWith(text)
  }
  await office.submit(message({email: 'other@example.com'}))
  await office.sendMail()
  expect([office.smtp.to(VISITOR).length, office.smtp.to('other@example.com').length]).toEqual([
    0, 1,
  ])
  office.clock.set('2027-01-12T15:31:00Z')
  await office.sendMail()
  expect(office.smtp.subjectsTo(VISITOR)).toEqual(['We have your message', 'z first', 'a second'])
})

test('a reply that waits through Spam and Not spam still goes, and nothing is sent twice', async () => {
  await office.submit(message())
  await office.sendMail()
  office.smtp.replies.set(VISITOR, '450 4.2.0 Greylisted')
  await replyWith('Our offer')
  await office.sendMail()
  office.smtp.replies.clear()
  await office.change(({lead}) => markSpam(lead, null))
  office.clock.set('2027-01-12T16:30:00Z')
  await office.sendMail()
  expect(office.smtp.received).toHaveLength(2)
  await office.change(({lead, now}) => restoreFromSpam(lead, null, true, scheduleOf({}), now))
  await office.sendMail()
  expect(office.smtp.received.slice(2).map(({subject}) => subject)).toEqual(['Our offer'])
})

test("addresses that staff write are links in the HTML part, and a stranger's are not", async () => {
  await office.submit(message({message: 'See https://stranger.example/x'}))
  await replyWith('See https://example.com/a?b=1&c=2, or ask ed@example.com.')
  await office.sendMail()
  const linksTo = (address) =>
    office.smtp
      .to(address)
      .at(-1)
      .html.match(/(?<=href=")[^"]+/g)
  expect(linksTo(VISITOR)).toEqual(['https://example.com/a?b=1&amp;c=2', 'mailto:ed@example.com'])
  expect(linksTo(STAFF)).toEqual([`mailto:${VISITOR}`, expect.stringContaining('/studio/inbox/')])
})

test("EHLO names the site's host", async () => {
  await office.submit(message())
  await office.newWorker(readConfig({SMTP_URL: office.smtp.url, SITE_URL})).run()
  expect(office.smtp.greetedAs).toBe('www.example.com')
})
