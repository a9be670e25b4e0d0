import {expect, test, vi} from 'vitest'
import {audit, readContent} from '../../../../schemas/audit/audit.ts'
import {listSamples} from '../../../../schemas/audit/list-samples.ts'
import {takeDownSamples} from '../../../../schemas/audit/take-down.ts'
import {bringBack} from '../../../../studio/app/history/bring-back.ts'
import {publishDue} from '../../../../web/server/schedule/publish-due.ts'
import {startScheduler} from '../../../../web/server/schedule/start-scheduler.ts'
import {model} from '../../../support/model.ts'
import {hero, pageAt, SITE_URL} from '../../../support/site.ts'
import {useSite} from '../../../support/use-site.ts'

const site = useSite(undefined, {addresses: true})
const contentIds = () =>
  site.client.fetch('*[_type != "pagewright.addresses"]._id', {}, {perspective: 'raw'})
const AT = '2027-02-01T10:00:00.000Z'
const headlineAt = async (path) => (await site.get(path)).texts('h1')[0]

async function schedule(document) {
  const draft = await site.client.createOrReplace({...document, _id: `drafts.${document._id}`})
  await site.put({
    _id: `schedule.${document._id}`,
    _type: 'pagewright.schedule',
    document: document._id,
    publishAt: AT,
    version: JSON.stringify(draft),
    draftRevision: draft._rev,
  })
  await site.history.settled()
  // The scheduler looks at each new schedule.
  await publishDue(site.content)
}

const act = (action, publishedId) =>
  site.client.action({
    actionType: `sanity.action.document.${action}`,
    publishedId,
    draftId: `drafts.${publishedId}`,
  })

async function runAt(time) {
  site.clock.set(time)
  return (await publishDue(site.content)).next
}

test('the live version stays until the moment; then the new one is up, once, with a redirect', async () => {
  await site.put(pageAt('/old', [hero('Now')], {_id: 'p'}))
  await schedule(pageAt('/new', [hero('Later')], {_id: 'p'}))
  expect([await runAt('2027-02-01T09:59:59Z'), await headlineAt('/old')]).toEqual([
    Date.parse(AT),
    'Now',
  ])

  site.clock.set('2027-03-01T00:00:00Z')
  await Promise.all([publishDue(site.content), publishDue(site.content)])
  expect([
    await headlineAt('/new'),
    (await site.get('/old')).headers.get('location'),
    site.logged,
  ]).toEqual(['Later', '/new', []])
  expect(await contentIds()).toEqual(['p'])
})

test('edits made after scheduling stay a draft', async () => {
  await schedule(pageAt('/p', [hero('Ready')]))
  await site.client
    .patch('drafts.page-p')
    .set({sections: [hero('Half-writ')]})
    .commit()
  await runAt(AT)
  expect([
    await headlineAt('/p'),
    (await site.client.getDocument('drafts.page-p')).sections[0].heading,
  ]).toEqual(['Ready', 'Half-writ'])
})

test('publishing those later edits keeps the redirect of a scheduled rename', async () => {
  await site.put(pageAt('/old', [], {_id: 'p'}))
  await schedule(pageAt('/new', [], {_id: 'p'}))
  await site.client.patch('drafts.p').set({title: 'Edited'}).commit()
  await runAt(AT)
  await act('publish', 'p')
  expect((await site.get('/old')).headers.get('location')).toBe('/new')
})

test('a document that is deleted and brought back is no longer scheduled', async () => {
  await schedule(pageAt('/p'))
  await site.client.delete('drafts.page-p')
  await bringBack(site.client, {id: 'page-p', at: AT, by: 'someone', document: pageAt('/p')})
  await runAt(AT)
  expect((await site.get('/p')).status).toBe(404)
})

test('samples that were taken down neither return with a scheduled version nor block it', async () => {
  await site.put({_id: 'ann', _type: 'author', name: 'Ann', sample: true})
  await schedule(pageAt('/p', [hero('Made up', {sample: true}), hero('Ours')]))
  await schedule({_id: 'q', _type: 'post', title: 'Q', slug: {current: 'q'}, author: {_ref: 'ann'}})
  const stored = await readContent(site.client, model)
  const keys = new Set(listSamples(stored, model).map(({key}) => key))
  await site.client.mutate(takeDownSamples(stored, keys, SITE_URL, site.clock.time, model))
  await runAt(AT)
  expect([await headlineAt('/p'), await headlineAt('/blog/q')]).toEqual(['Ours', 'Q'])
})

test('Site health says in plain words that a deleted picture kept a version back', async () => {
  const picture = {_id: 'picture', _type: 'sanity.imageAsset'}
  await site.put(picture)
  await schedule(pageAt('/p', [], {image: {asset: {_ref: picture._id}}}))
  await site.client.patch('drafts.page-p').unset(['image']).commit()
  await site.client.delete(picture._id)
  await runAt(AT)
  const setup = {siteUrl: SITE_URL, sendsMail: false, seesInbox: false}
  const {topics} = audit(await readContent(site.client, model), setup, site.clock.time, model)
  expect(topics.flatMap(({findings}) => findings)).toEqual([
    {
      subject: 'Page at /p (/p)',
      message: expect.stringContaining(
        'such as a picture or a shared section, is deleted or not published',
      ),
      place: {id: 'page-p', type: 'page', path: 'title'},
    },
  ])
})

test('a document that was deleted meanwhile stays deleted', async () => {
  await schedule(pageAt('/p'))
  await site.client.delete('drafts.page-p')
  await runAt(AT)
  expect(await site.client.fetch('*', {}, {perspective: 'raw'})).toEqual([])
})

test.each([
  [pageAt('/taken', [], {_id: 'x'}), 'Another document has taken its address.'],
  [
    {
      _id: 'x',
      _type: 'post',
      author: {_ref: 'nobody', _weak: true, _strengthenOnPublish: {type: 'author'}},
    },
    'nobody',
  ],
  [{_id: 'x', _type: 'siteSettings'}, 'Only documents that have a page'],
  [{_id: 'private.x', _type: 'page'}, 'not a public document'],
])(
  'says why a version could not be published, and changes nothing (%#)',
  async (document, problem) => {
    await site.put(pageAt('/taken'))
    await schedule(document)
    expect(await runAt(AT)).toBe(Infinity)
    const [published, scheduled] = await site.client.getDocuments([
      document._id,
      `schedule.${document._id}`,
    ])
    expect([published, scheduled.problem]).toEqual([null, expect.stringContaining(problem)])
  },
)

const retitle = (id, title) => site.client.patch(id).set({title}).commit()

test.each([
  ['unpublished', () => act('unpublish', 'page-p'), undefined, false],
  [
    'published',
    () => retitle('drafts.page-p', 'Other').then(() => act('publish', 'page-p')),
    'Other',
    false,
  ],
  ['left with no draft', () => site.client.delete('drafts.page-p'), 'Later', false],
  ['patched', () => retitle('page-p', 'Other'), 'Later', false],
  [
    'patched, as its draft was',
    () => Promise.all([retitle('page-p', 'Other'), retitle('drafts.page-p', 'Other')]),
    'Other',
    true,
  ],
])(
  'a scheduled page that is then %s does what was last asked',
  async (_name, meanwhile, title, asks) => {
    await site.put(pageAt('/p', [], {title: 'Now'}))
    await schedule(pageAt('/p', [], {title: 'Later'}))
    await meanwhile()
    await runAt(AT)
    const [live, left] = await site.client.getDocuments(['page-p', 'schedule.page-p'])
    expect([live?.title, Boolean(left), Boolean(left?.problem)]).toEqual([title, asks, asks])
  },
)

test('a running scheduler ends a schedule as soon as its page is published', async () => {
  await schedule(pageAt('/p'))
  const scheduler = await startScheduler(site.content)
  site.lake.onCommit(scheduler.documentsChanged)
  await act('publish', 'page-p')
  await expect.poll(contentIds).toEqual(['page-p'])
  await scheduler.stop()
})

test('a time-out at the due moment is tried again, and holds up no other page', async () => {
  await schedule(pageAt('/a'))
  await schedule(pageAt('/b'))
  const timeout = {
    statusCode: 400,
    message: 'A reference to its revision',
    details: {type: 'timeoutError'},
  }
  vi.spyOn(site.client, 'mutate').mockRejectedValueOnce(timeout)
  await expect(runAt(AT)).rejects.toBe(timeout)
  expect(await site.client.fetch('count(*[_type == "page"])')).toBe(1)
  await runAt(AT)
  expect(await contentIds()).toEqual(['page-a', 'page-b'])
})

test.each([
  [undefined, AT],
  ['2026-05-05T00:00:00Z', '2026-05-05T00:00:00Z'],
])('a new post with the date %s is dated %s', async (publishedAt, dated) => {
  await schedule({_id: 'q', _type: 'post', title: 'Q', slug: {current: 'q'}, publishedAt})
  await runAt('2027-02-03T00:00:00Z')
  expect((await site.client.getDocument('q')).publishedAt).toBe(dated)
})
