import {beforeEach, expect, test} from 'vitest'
import {audit, readContent} from '../../../../schemas/audit/audit.ts'
import {ASSETS_QUERY, formatSize} from '../../../../studio/app/media/assets.ts'
import {indexOf, matching, NO_FILTER, suits} from '../../../../studio/app/media/browse/filter.ts'
import {describing, retagging, tagging} from '../../../../studio/app/media/edits.ts'
import {replacing, undoing} from '../../../../studio/app/media/replace/replacement.ts'
import {fetchUnused} from '../../../../studio/app/media/usage.ts'
import {publishDue} from '../../../../web/server/schedule/publish-due.ts'
import {model} from '../../../support/model.ts'
import {hero, pageAt, SITE_URL} from '../../../support/site.ts'
import {pictureFile} from '../../../support/studio.ts'
import {useSite} from '../../../support/use-site.ts'

const site = useSite()
const SETTINGS = {_id: 'pagewright-site-settings', _type: 'siteSettings', company: 'Acme'}
const CROP = {left: 0.1, right: 0, top: 0, bottom: 0}
let old, larger, square

const upload = async (filename, ...size) =>
  (await site.client.assets.upload('image', (await pictureFile(...size)).buffer, {filename}))._id

beforeEach(async () => {
  old = await upload('Équipe 2026.jpg', 60, 40)
  larger = await upload('larger.jpg', 90, 60)
  square = await upload('square.jpg', 50, 50)
})

const image = (_ref, fields) => ({_type: 'image', asset: {_type: 'reference', _ref}, ...fields})
const showing = (path, picture, fields) =>
  pageAt(path, [hero('Hi', {_key: 'h', image: picture})], fields)
const pictureIn = async (id) => (await site.client.getDocument(id)).sections.at(-1).image
const assets = () => site.client.fetch(ASSETS_QUERY)

async function schedule(page) {
  const draft = await site.client.createOrReplace({...page, _id: `drafts.${page._id}`})
  await site.put({
    _id: `schedule.${page._id}`,
    _type: 'pagewright.schedule',
    document: page._id,
    publishAt: '2027-02-01T10:00:00Z',
    version: JSON.stringify(draft),
    draftRevision: draft._rev,
  })
  await publishDue(site.content)
}

async function replacement(fromId, toId, transactionId = 'replacing') {
  const [from, to] = await site.client.getDocuments([fromId, toId])
  const mutations = await replacing(site.client, {from, to, by: 'Ed'}, transactionId)
  return () => site.client.mutate(mutations, {transactionId})
}
const replace = async (...given) => (await replacement(...given))()

async function undo(id = 'replacing') {
  const record = await site.client.getDocument(`replacement.${id}`)
  const transactionId = `undo-${id}`
  return site.client.mutate(await undoing(site.client, record, transactionId), {transactionId})
}

test('a file is in use as a favicon, deep in a draft, or only in a scheduled version', async () => {
  const all = [old, larger, square]
  expect(await fetchUnused(site.client, all)).toEqual(new Set(all))
  await site.put(
    {...SETTINGS, favicon: image(old)},
    {_id: 'drafts.post', _type: 'post', body: [{_type: 'videoClip', poster: image(larger)}]},
  )
  await schedule(showing('/a', image(square)))
  await site.client.patch('drafts.page-a').unset(['sections']).commit()
  expect(await fetchUnused(site.client, all)).toEqual(new Set())
})

test('a replacement reaches pages, drafts and schedules at once, and the schedule still runs', async () => {
  await site.client.mutate([...tagging(old, 'team'), ...describing(old, 'en', 'The team')])
  await site.put(showing('/a', image(old, {alt: 'Ours', crop: CROP})), {
    ...SETTINGS,
    logo: image(old),
  })
  await schedule(showing('/a', image(old, {alt: 'Later'})))
  await site.get('/a')
  await replace(old, larger)

  expect((await site.get('/a')).html).not.toContain(old.split('-')[1])
  expect(await pictureIn('page-a')).toEqual(image(larger, {alt: 'Ours', crop: CROP}))
  expect(await fetchUnused(site.client, [old, larger])).toEqual(new Set([old]))
  expect(await site.client.getDocument(larger)).toMatchObject({
    tags: ['team'],
    defaultAlt: [{text: 'The team'}],
  })

  site.clock.set('2027-02-01T10:00:00Z')
  await publishDue(site.content)
  expect(await pictureIn('page-a')).toEqual(image(larger, {alt: 'Later'}))
  expect(await site.client.getDocuments(['drafts.page-a', 'schedule.page-a'])).toEqual([null, null])
})

test('another shape clears crops; an undo brings them back, and leaves all else as it is by then', async () => {
  await site.put(
    showing('/a', image(old, {crop: CROP})),
    showing('/had', image(square)),
    showing('/moved-on', image(old)),
  )
  await schedule(showing('/later', image(old, {crop: CROP})))
  await site.client.mutate([
    ...tagging(old, 'team'),
    ...describing(old, 'en', 'The team'),
    ...tagging(square, 'own'),
  ])
  await replace(old, square)
  expect(await pictureIn('page-a')).toEqual(image(square))

  const live = await site.client.getDocument('page-a')
  const sections = [hero('First', {_key: 'new'}), ...live.sections]
  await site.put(
    {...live, _id: 'drafts.page-a', sections},
    showing('/since', image(square)),
    showing('/moved-on', image(larger)),
  )
  await undo()

  const ids = ['page-a', 'drafts.page-a', 'page-had', 'page-since', 'page-moved-on']
  const cropped = image(old, {crop: CROP})
  expect(await Promise.all(ids.map(pictureIn))).toEqual([
    cropped,
    cropped,
    image(square),
    image(square),
    image(larger),
  ])
  const {version} = await site.client.getDocument('schedule.page-later')
  expect(JSON.parse(version).sections[0].image).toEqual(cropped)
  expect(await site.client.getDocument(square)).toMatchObject({tags: ['own'], defaultAlt: []})
  expect(await site.client.getDocument('replacement.replacing')).toBeUndefined()
})

test('replacements are undone last first, and an edit in between stops one whole', async () => {
  await site.put(showing('/a', image(old)), showing('/b', image(old)))
  const overtaken = await replacement(old, larger, 'overtaken')
  await site.client.patch('page-b').set({title: 'Edited'}).commit()
  await expect(overtaken()).rejects.toMatchObject({statusCode: 409})
  expect(await pictureIn('page-a')).toEqual(image(old))

  await replace(old, larger, 'one')
  await replace(larger, square, 'two')
  await expect(undo('one')).rejects.toThrow('undo that first')
  await undo('two')
  await undo('one')
  expect(await pictureIn('page-b')).toEqual(image(old))
})

test('a default text is read out in its own language, where a picture has none and is no ornament', async () => {
  await site.put(
    {...SETTINGS, logo: image(old), languages: {codes: ['en', 'fr', 'de']}},
    showing('/a', image(old)),
    showing('/own', image(old, {alt: 'Its own'})),
    showing('/ornament', image(old, {decorative: true})),
    showing('/fr-page', image(old), {language: 'fr'}),
    showing('/de-page', image(old), {language: 'de'}),
  )
  const altsAt = async (path) => (await site.get(path)).attributes('main img', 'alt').join()
  expect(await altsAt('/a')).toBe('')
  await site.client.mutate([
    ...describing(old, 'en', 'Wrong'),
    ...describing(old, 'fr', 'L’équipe'),
  ])
  await site.client.mutate(describing(old, 'en', 'The {company} "team"'))

  const paths = ['/a', '/own', '/ornament', '/fr/fr-page', '/de/de-page']
  expect(await Promise.all(paths.map(altsAt))).toEqual([
    'The Acme "team"',
    'Its own',
    '',
    'L’équipe',
    '',
  ])
  expect((await site.get('/a')).attributes('header img', 'alt')).toEqual([''])
  const {topics} = audit(
    await readContent(site.client, model),
    {siteUrl: SITE_URL},
    site.clock.time,
    model,
  )
  const undescribed = topics
    .flatMap(({findings}) => findings)
    .filter(({message}) => message.includes('picture shows'))
  expect(undescribed.map(({subject}) => subject)).toEqual([expect.stringContaining('/de-page')])
})

test('files are found by name, tag and text, and two people’s tags both hold', async () => {
  await site.client.mutate([
    ...retagging(larger, [], ['press', 'say "hi"', 'gone']),
    ...describing(square, 'en', 'A red door'),
  ])
  await site.client.mutate([
    ...retagging(larger, ['gone'], ['press']),
    ...retagging(larger, ['say "hi"'], []),
  ])
  const index = indexOf(await assets())
  const found = (filter) => matching(index, {...NO_FILTER, ...filter}).map(({_id}) => _id)
  expect(
    [{text: '2026 equipe'}, {text: 'pres'}, {tag: 'press'}, {text: 'door'}, {show: 'file'}].map(
      found,
    ),
  ).toEqual([[old], [larger], [larger], [square], []])
  expect((await site.client.getDocument(larger)).tags).toEqual(['press'])
})

test('a picker offers what its field takes, and sizes read plainly', () => {
  const film = {_id: 'file-abc-webm', mimeType: 'video/webm'}
  const accepts = ['', '.mp4,.webm', 'video/*', '.vtt', 'image/*']
  expect(accepts.map((accept) => suits(film, {kind: 'file', accept}))).toEqual([
    true,
    true,
    true,
    false,
    false,
  ])
  expect(suits(film, {kind: 'image', accept: ''})).toBe(false)
  expect([0, 12, 212_400, 3_450_000, 2e9].map(formatSize)).toEqual([
    '0 kB',
    '1 kB',
    '212 kB',
    '3.5 MB',
    '2 GB',
  ])
})
