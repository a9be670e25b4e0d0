import {expect, test} from 'vitest'
import {publishDue} from '../../web/server/publishing/publish-due.ts'
import {hero, pageAt} from '../support/site.ts'
import {useSite} from '../support/use-site.ts'

const site = useSite()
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
}

async function runAt(time) {
  site.clock.set(time)
  return publishDue(site.content)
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
  expect(await site.client.fetch('*._id', {}, {perspective: 'raw'})).toEqual(['p'])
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
  [{_id: 'x', _type: 'siteSettings'}, 'Only pages, posts and case studies'],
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
