import {beforeEach, expect, test, vi} from 'vitest'
import {erase, PERSON_QUERY} from '../../../../schemas/inbox/erasure.ts'
import {FORM_LIMITS} from '../../../../web/server/inbox/forms/limits.ts'
import {isOfKind} from '../../../../web/server/inbox/uploads/file-content.ts'
import {pageAt} from '../../../support/site.ts'
import {field, formSection, multipart, pdf, privateFilesIn} from '../../../support/uploads.ts'
import {STAFF, useOffice} from '../../../support/use-office.ts'

const API = '/functions/v1/submit-form'
const office = useOffice()

const FORM = {
  _id: 'job',
  _type: 'form',
  title: 'Application',
  fields: [
    field('file', 'cv', {required: true, megabytes: 0.5}),
    field('email', 'email', {required: true}),
    field('consent', 'more'),
    field('file', 'work', {max: 2, showIf: {field: 'more'}}),
    field('longText', 'why'),
  ],
}
beforeEach(() => office.put(FORM, pageAt('/jobs', [formSection('job')])))

const bodyOf = (files, email = 'ada@example.com') =>
  multipart(
    ['formType', 'form'],
    ['form', 'job'],
    ['section', 'apply'],
    ...files,
    ['email', email],
    ['why', 'I like clay.'],
  )

async function post(body, init) {
  const {status, html} = await office.get(API, {method: 'POST', body, ...init})
  return {status, ...JSON.parse(html)}
}
const send = (...files) => post(bodyOf(files))
const onDisk = () => privateFilesIn(office.dataDir)

async function encoded(data) {
  const whole = new Response(data)
  const headers = {'content-type': whole.headers.get('content-type')}
  return {bytes: await whole.bytes(), init: {headers, duplex: 'half'}}
}

test('a file keeps its name and its bytes, and mail to staff only names it', async () => {
  const file = pdf('Résumé 履歴書.pdf', 'one', 400_000)
  expect(await send(['cv', file])).toEqual({status: 200, success: true})
  const [{id, ...kept}] = (await office.one('lead')).answers[0].files
  expect(kept).toMatchObject({name: file.name, size: 400_000})

  const url = office.client.getUrl(`/private-files/blog/${id}`)
  const reply = await office.lake.fetchAsSite(new Request(url))
  expect(await reply.text()).toBe(await file.text())
  expect(Object.fromEntries(reply.headers)).toMatchObject({
    'content-type': 'application/octet-stream',
    'content-disposition': expect.stringMatching(`^attachment; .*${encodeURIComponent(file.name)}`),
    'x-content-type-options': 'nosniff',
    'cache-control': 'no-store',
  })
  expect((await office.lake.fetch(new Request(url), {address: 'a'})).status).toBe(401)
  expect(await office.all('sanity.fileAsset')).toEqual([])

  await office.sendMail()
  const mail = office.smtp.received.find(({to}) => to.text.includes(STAFF))
  expect(mail.text).toContain(file.name)
  expect(mail.attachments).toEqual([])
})

test('the very same again is one lead, even at once, and another file is another', async () => {
  await Promise.all([send(['cv', pdf()]), send(['cv', pdf()])])
  await send(['cv', pdf()])
  expect([(await office.all('lead')).length, onDisk().length]).toEqual([1, 1])
  await send(['cv', pdf('cv.pdf', 'two')])
  expect([(await office.all('lead')).length, onDisk().length]).toEqual([2, 2])
})

test('a file that breaks a limit is named, and nothing is kept', async () => {
  const three = [['more', 'yes'], ...['a', 'b', 'c'].map((name) => ['work', pdf(`${name}.pdf`)])]
  const cases = [
    [[['cv', pdf('big.pdf', '', 500_001)]], {cv: 'big.pdf is over 0.5 MB.'}],
    [[['cv', new File([], 'none.pdf')]], {cv: 'none.pdf is empty.'}],
    [[['cv', new File([], '')]], {cv: 'Attach a file.'}],
    [[['cv', pdf('cv.exe')]], {cv: expect.stringContaining('kinds of file: PDF')}],
    [[['cv', new File(['<html>'], 'cv.pdf')]], {cv: expect.stringContaining('its name says')}],
    [[['cv', pdf()], ...three], {work: 'Attach no more than 2.'}],
  ]
  for (const [files, fields] of cases)
    expect(await send(...files)).toEqual({status: 400, error: expect.objectContaining({fields})})
  expect([await office.all('lead'), onDisk()]).toEqual([[], []])
})

test('a file for an unknown or hidden question is dropped, and JSON cannot claim one', async () => {
  await send(['cv', pdf()], ['work', pdf()], ['work', pdf('a.exe')], ['other', pdf()])
  const [{files}, ...others] = (await office.one('lead')).answers
  expect(onDisk()).toEqual([files[0].id])
  expect(others.map(({name}) => name)).toEqual(['email', 'more', 'why'])

  const claim = await office.submit({form: 'job', email: 'eve@example.com', cv: files})
  expect(claim.error.fields).toEqual({cv: 'Attach a file.'})
})

test('without JavaScript a refusal keeps the answers, and asks for each file again', async () => {
  const files = [
    ['cv', pdf()],
    ['more', 'yes'],
    ['work', pdf('pots.pdf')],
  ]
  const page = await office.get('/jobs', {method: 'POST', body: bodyOf(files, 'ada')})
  expect(page.status).toBe(400)
  expect(page.texts('[id$=cv-error], [id$=work-error]')).toEqual([
    expect.stringContaining('Attach cv.pdf again'),
    expect.stringContaining('Attach pots.pdf again'),
  ])
  expect(page.texts('textarea')).toEqual(['I like clay.'])

  const body = bodyOf([['cv', pdf('big.pdf', '', 3_000_000)]])
  const big = await office.get('/jobs', {method: 'POST', body})
  expect(big.texts('[id$=cv-error], textarea')).toEqual(['big.pdf is over 0.5 MB.', 'I like clay.'])
  expect(onDisk()).toEqual([])
})

test('a file is written as it arrives, and goes if its sender leaves', async () => {
  const {bytes, init} = await encoded(bodyOf([['cv', pdf('cv.pdf', '', 400_000)]]))
  let line
  const sending = post(new ReadableStream({start: (controller) => (line = controller)}), init)
  line.enqueue(bytes.slice(0, 300_000))
  await vi.waitFor(() => expect(onDisk()).toHaveLength(1))
  line.error(new Error('aborted'))
  expect((await sending).status).toBe(400)
  expect(onDisk()).toEqual([])

  for (const end of [0, 30, 400, 300_000, -20])
    expect([end, (await post(bytes.slice(0, end), init)).status]).toEqual([end, 400])
  expect([await office.all('lead'), onDisk()]).toEqual([[], []])
})

test('a request has an order, and a cap on its text and on the whole', async () => {
  const late = await post(multipart(['cv', pdf()], ['form', 'job']))
  expect(late.error.message).toBe('form must come before any file.')
  expect((await send(['cv', pdf()], ['why', 'a'.repeat(130_000)])).status).toBe(413)

  const {bytes, init} = await encoded(bodyOf([['cv', pdf('film.pdf', '', 2000)]]))
  const parts = [bytes.slice(0, 1500), ...Array(131).fill(new Uint8Array(1_000_000))]
  const {status, error} = await post(ReadableStream.from(parts), init)
  expect([status, error.message]).toEqual([413, expect.stringContaining('over 130 MB')])
  expect(onDisk()).toEqual([])
})

test('a network over its limit is refused before its body is read', async () => {
  for (let sent = 0; sent < FORM_LIMITS.submissions.points; sent++) await office.submit({})
  const pull = vi.fn()
  const {init} = await encoded(bodyOf([]))
  expect((await post(new ReadableStream({pull}, {highWaterMark: 0}), init)).status).toBe(429)
  expect(pull).not.toHaveBeenCalled()
})

test('erasing a person removes their files, though the field is gone', async () => {
  await send(['cv', pdf()])
  await office.put({...FORM, fields: FORM.fields.slice(1)})
  const person = await office.client.fetch(PERSON_QUERY, {email: 'ada@example.com'})
  expect(onDisk()).toHaveLength(1)
  await office.client.mutate(erase(person, office.clock.time))
  expect(onDisk()).toEqual([])
})

test('a store with no private files neither shows nor demands a file field, or what depends on one', async () => {
  const about = field('text', 'about', {required: true, showIf: {field: 'cv'}})
  await office.put({...FORM, fields: [...FORM.fields, about]})
  const {app} = office.another({privateFiles: undefined})
  const html = await (await app.request('/jobs')).text()
  expect([html.includes('name="why"'), html.includes('type="file"')]).toEqual([true, false])
  const reply = await app.request(API, {method: 'POST', body: bodyOf([['cv', pdf()]])})
  expect([reply.status, onDisk()]).toEqual([200, []])
})

test('a kind is told by content, and text in any encoding is text', async () => {
  const cases = [
    ['csv', 'BMW;Gr\xF6\xDFe\r\n', true],
    ['txt', '\xFF\xFEa\0', true],
    ['txt', 'MZ\x90\0\x03', false],
    ['png', '\xFF\xD8\xFF\xE0\0\x10JFIF', true],
    ['jpg', '<svg></svg>', false],
    ['doc', String.raw`{\rtf1 a}`, true],
    ['docx', '%PDF-1.4', false],
    ['docx', 'PK\x03\x04 setup.exe', false],
  ]
  for (const [extension, start, is] of cases)
    expect([start, await isOfKind(extension, Buffer.from(start, 'latin1'))]).toEqual([start, is])
})
