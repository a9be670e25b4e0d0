import {expect, test} from 'vitest'
import {resend} from '../../../../schemas/inbox/mutations.ts'
import {message, useOffice} from '../../../support/use-office.ts'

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
    'The mail server refused gone@example.com.',
  ])
})
