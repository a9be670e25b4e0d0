import {expect, onTestFinished, test} from 'vitest'
import {answered, asking, remarkBy} from '../../../../studio/app/review/turns.ts'
import {startReviews} from '../../../../web/server/review/start-reviews.ts'
import {pageAt} from '../../../support/site.ts'
import {STAFF, useOffice} from '../../../support/use-office.ts'

const office = useOffice()
const REQUEST = 'drafts.review.page-a'
const remark = (name, note) => ({
  ...remarkBy({id: name, name}, note),
  at: office.clock.time.toISOString(),
})
const request = () => office.client.getDocument(REQUEST)

function startProcess() {
  const worker = startReviews(office.content, true)
  office.lake.onCommit(worker.documentsChanged)
  onTestFinished(() => worker.stop())
  return worker
}

async function ask(title = 'About') {
  const draft = await office.client.createOrReplace({...pageAt('/a'), _id: 'drafts.page-a'})
  const asked = {...remark('Cleo', 'Is it <b>right</b>?'), email: 'cleo@example.com'}
  await office.client.mutate(asking(draft, title, asked))
}

async function mailed(count) {
  const jobs = () => office.client.fetch('count(*[task == "review"])')
  await expect.poll(jobs).toBe(count)
  await office.sendMail()
}

test('each request and each answer is mailed once, however many processes hear of it', async () => {
  startProcess()
  startProcess()
  await ask('About\r\nBcc: eve@example.com')
  await mailed(1)
  await office.client.patch('drafts.page-a').set({title: 'Edited'}).commit()
  await office.client
    .patch(REQUEST)
    .set(answered('returned', remark('Ed', 'Shorter.')))
    .commit()
  await mailed(2)

  const [toStaff, ...more] = office.smtp.to(STAFF)
  expect([toStaff.recipients, more]).toEqual([[STAFF], []])
  expect(toStaff.html).toContain('Is it &lt;b&gt;right')
  expect(toStaff.text).toContain('/studio/intent/edit/id=page-a;type=page;inspect=review/')
  expect(office.smtp.to('cleo@example.com').map(({text}) => text.includes('Shorter.'))).toEqual([
    true,
  ])
})

test('a request ends with its draft, and an answer after thirty days', async () => {
  const worker = startProcess()
  await ask()
  await office.client.delete('drafts.page-a')
  await expect.poll(request).toBeUndefined()

  await ask()
  await office.client
    .transaction()
    .patch(REQUEST, {set: answered('published', remark('Ed', ''))})
    .delete('drafts.page-a')
    .commit()
  await office.put({_id: 'drafts.review.junk', _type: 'pagewright.review', asked: 7})
  expect(await request()).toMatchObject({state: 'published'})
  office.clock.set('2027-02-13T00:00:00Z')
  worker.anythingChanged()
  await expect.poll(request).toBeUndefined()
})

test('a flood of made-up answers makes sixty mails at most', async () => {
  const answer = answered('published', remark('Ed', 'Made up'))
  const made = (_, n) => ({
    _id: `drafts.review.${n}`,
    _type: 'pagewright.review',
    documentType: 'page',
    ...answer,
  })
  await office.put(...Array.from({length: 62}, made))
  startProcess()
  await expect.poll(() => office.logged).toHaveLength(2)
  expect(await office.client.fetch('count(*[task == "review"])')).toBe(60)
})
