import {join} from 'node:path'
import {extractText} from 'unpdf'
import {describe, expect, test} from 'vitest'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {exportDataset} from '../../../../seed/datasets/export/export-dataset.ts'
import {importDataset} from '../../../../seed/datasets/import/import-dataset.ts'
import {temporaryFolder} from '../../../studio/lake/start-lake.ts'
import {
  CAPTIONS,
  FILM,
  hostedVideo,
  uploadedVideo,
  uploadFile,
  uploadPicture,
  YOUTUBE_ID,
} from '../../../support/media.ts'
import {block, hero, openSite, pageAt, SITE_URL} from '../../../support/site.ts'
import {useSite} from '../../../support/use-site.ts'
import {problemsOf} from '../../../support/validate.ts'

const OWN_HOST = 'https://tickets.example.com'
const WATCH = `https://www.youtube.com/watch?v=${YOUTUBE_ID}&t=90s`
const site = useSite(undefined, {config: {frameHosts: [OWN_HOST]}})

const video = (clip) => ({_type: 'video', video: clip})
const embed = (address, fields) => ({_type: 'embed', title: 'Tickets', address, ...fields})
const post = (...body) => ({
  _id: 'post',
  _type: 'post',
  title: 'News',
  slug: {current: 'news'},
  body,
})

const framesOf = ({headers}) =>
  /frame-src ([^;]*)/.exec(headers.get('content-security-policy'))[1].split(' ')
const fileAt = (path, headers, {lake} = site) =>
  lake.fetch(new Request(SITE_URL + path, {headers}), {address: 'test'})
const problemsWith = (section) =>
  problemsOf(
    pageAt('/a', [{...section, _key: 'a'}], {slug: {_type: 'slug', current: '/a'}}),
    site.client,
    site.content.model,
  )

describe('an uploaded video', () => {
  test('is a player with a poster and captions, which loads nothing and has no script', async () => {
    const page = await site.show(video(await uploadedVideo(site.client, {caption: 'In {year}'})))
    const player = page.document.querySelector('video[controls][preload=none]:not([crossorigin])')
    expect(player.getAttribute('poster')).toMatch(/^\/lake\/images\/.*640x360/)
    expect(page.attributes('track[kind=captions][srclang=de]', 'label')).toEqual(['Deutsch'])
    expect(page.texts('figcaption')).toEqual(['In 2027'])
    expect(page.texts('main pw-island')).toEqual([])
  })

  test('is served in ranges, and its captions as WebVTT to any origin', async () => {
    const page = await site.show(video(await uploadedVideo(site.client)))
    const start = await fileAt(page.attributes('video', 'src')[0], {range: 'bytes=0-1'})
    expect([start.status, await start.bytes()]).toEqual([206, new Uint8Array(FILM.subarray(0, 2))])
    expect(start.headers.get('content-type')).toBe('video/webm')
    const captions = await fileAt(page.attributes('track', 'src')[0])
    expect(await captions.text()).toBe(CAPTIONS)
    expect(captions.headers.get('content-type')).toMatch(/^text\/vtt/)
    expect(captions.headers.get('access-control-allow-origin')).toBe('*')
  })

  test('plays without the captions that are unusable', async () => {
    const clip = await uploadedVideo(site.client, {source: undefined})
    const [sound] = clip.captions
    const file = await uploadFile(site.client, 'film.srt', '1')
    const captions = [
      null,
      {...sound, _key: 'a', file},
      {...sound, _key: 'b', language: '?'},
      sound,
    ]
    const page = await site.show(video({...clip, captions}))
    expect(page.attributes('track', 'srclang')).toEqual(['de'])
  })
})

test('a hosted video is a link, and the page asks for nothing outside', async () => {
  const page = await site.show(
    video(hostedVideo({poster: await uploadPicture(site.client, 64, 36)})),
  )
  expect(page.attributes('main pw-island a', 'href')).toEqual([WATCH])
  expect(page.texts('main small')).toEqual(['It is loaded from YouTube.'])
  expect(page.attributes('[src], link', 'src').filter((src) => src?.includes('//'))).toEqual([])
  expect(page.attributes('link', 'href').join()).not.toMatch(/youtu|ytimg/)
})

test.each([
  [{url: `https://youtube.com/shorts/${YOUTUBE_ID}`}, '0.5625'],
  [{shape: 'square'}, '1.0000'],
  [{shape: 'constructor'}, '1.7778'],
])('the video %j has the ratio %s', async (fields, ratio) => {
  const page = await site.show(video(hostedVideo(fields)))
  expect(page.attributes('main figure', 'style')).toEqual([`--ratio:${ratio}`])
})

test.each([
  [embed('https://elsewhere.example/'), 'elsewhere.example cannot be embedded'],
  [embed('javascript:alert(1)'), 'is refused'],
  [embed({frameSrc: 'https://elsewhere.example/'}), 'is refused'],
  [video(hostedVideo({url: 'https://elsewhere.example/'})), 'cannot be played'],
  [video(hostedVideo({source: 'upload'})), 'has no MP4 or WebM file'],
])('whatever is stored, %j is left out', async (section, problem) => {
  const page = await site.show(hero('Alone'), section)
  expect([page.texts('main > section'), framesOf(page)]).toEqual([['Alone'], [OWN_HOST]])
  expect(site.logged.join()).toContain(problem)
})

test("a page's policy has the project's hosts and those that it uses, and the preview's has all", async () => {
  const mapPosition = {lat: 51, lng: 1}
  await site.put({_id: SINGLETON_IDS.siteSettings, _type: 'siteSettings', mapPosition})
  const framesFor = async (section) => framesOf(await site.show(section))
  expect(await framesFor(embed(`${OWN_HOST}/a`))).toEqual([OWN_HOST])
  expect(await framesFor(embed('calendly.com/ann'))).toEqual(['https://calendly.com', OWN_HOST])
  expect(await framesFor({...embed('calendly.com/ann'), hidden: true})).toEqual([OWN_HOST])
  expect(await framesFor({_type: 'contactDetails', heading: 'Here'})).toEqual([
    'https://www.openstreetmap.org',
    OWN_HOST,
  ])
  await site.put(post(hostedVideo({url: 'vimeo.com/1'})))
  expect(framesOf(await site.get('/blog/news'))).toEqual(['https://player.vimeo.com', OWN_HOST])
  expect(framesOf(await site.get('/blog'))).toEqual([OWN_HOST])

  const preview = await site.get('/preview/test', {headers: {'x-test-staff': '1'}})
  expect(framesOf(preview)).toEqual(
    expect.arrayContaining(['https://www.youtube-nocookie.com', 'https://tally.so', OWN_HOST]),
  )
})

test('the preview plays what the page does, though its texts carry marks', async () => {
  const url = `<iframe src="https://www.youtube.com/embed/${YOUTUBE_ID}?start=90">`
  const clips = [await uploadedVideo(site.client), hostedVideo({url, shape: 'square'})]
  const sections = [...clips.map(video), embed('calendly.com/ann')]
  await site.client.create(pageAt('/test', sections), {autoGenerateArrayKeys: true})
  const page = await site.get('/preview/test', {headers: {'x-test-staff': '1'}})
  expect(page.attributes('video track', 'srclang')).toEqual(['de'])
  expect(page.attributes('main pw-island a', 'href')).toEqual([WATCH, 'https://calendly.com/ann'])
})

test('in Markdown and PDF a video or an embed is a link, and a gallery its pictures', async () => {
  const body = [block('Before'), hostedVideo({caption: 'By Ann'}), await uploadedVideo(site.client)]
  const images = [{...(await uploadPicture(site.client, 60, 40)), alt: 'Door', caption: 'Ours'}]
  await site.show(
    {_type: 'legalClauses', items: [{title: 'Films', body}]},
    embed('calendly.com/ann'),
    {_type: 'gallery', heading: 'Look', images},
  )
  const {html: markdown} = await site.get('/test.md')
  expect(markdown.replaceAll('\\&', '&')).toContain(
    `Before\n\n[Video: The tour](${WATCH})\n\nBy Ann`,
  )
  expect(markdown).toMatch(
    /\n\[Video: The workshop]\(https:\/\/www\.example\.com\/lake\S+\.webm\)\n/,
  )
  expect(markdown).toContain('\n[Tickets](https://calendly.com/ann)\n')
  expect(markdown).toMatch(/\n- !\[Door]\(\S+\)\n\n {2}Ours\n/)
  expect(markdown).not.toContain('It is loaded')

  const pdf = await (await site.app.request('/test.pdf')).bytes()
  expect((await extractText(pdf, {mergePages: true})).text).toMatch(
    /Video: The tour\s+By Ann\s+Video: The workshop/,
  )
})

test('a post that opens with a video is in the feed, with nothing of the player', async () => {
  await site.put({...post(hostedVideo(), block('Words')), excerpt: 'A tour.'})
  const {html} = await site.get('/rss.xml')
  expect(html).toContain('A tour.')
  expect(html).not.toMatch(/youtu|videoClip/)
})

test('videos in long text play as before after an export and an import', async () => {
  await site.client.create(post(await uploadedVideo(site.client), hostedVideo()), {
    autoGenerateArrayKeys: true,
  })
  const [file, other] = [join(temporaryFolder(), 'site.tar.gz'), await openSite()]
  try {
    await exportDataset(site.lake.createOwnerClient(), file)
    await importDataset(other.lake.createOwnerClient(), file, {model: site.content.model})
    const [before, after] = [await site.get('/blog/news'), await other.get('/blog/news')]
    const players = ({document}) => [...document.querySelectorAll('video, main figure a')]
    expect(players(after)).toHaveLength(4)
    expect(players(after).map(({outerHTML}) => outerHTML)).toEqual(
      players(before).map(({outerHTML}) => outerHTML),
    )
    const captions = await fileAt(after.attributes('track', 'src')[0], {}, other)
    expect(await captions.text()).toBe(CAPTIONS)
  } finally {
    await other.close()
  }
})

describe('validation', () => {
  test("takes the project's hosts, and names all that are allowed", async () => {
    expect(await problemsWith(embed(`${OWN_HOST}/a`))).toEqual([])
    expect(await problemsWith(embed('https://elsewhere.example'))).toEqual([
      expect.stringMatching(/^sections.a.address: .*Google Maps.*tickets\.example\.com/),
    ])
    expect(await problemsWith(embed(undefined))).toEqual([expect.stringContaining('Paste an add')])
  })

  test('finds fault only with the fields that are showing', async () => {
    const file = await uploadFile(site.client, 'film.mov', 'film')
    const sound = await uploadedVideo(site.client, {url: 'left over'})
    const [track] = sound.captions
    const captions = [
      {...track, file},
      {...track, _key: 'b', language: 'German'},
    ]
    expect(await problemsWith(video(sound))).toEqual([])
    expect(await problemsWith(video(hostedVideo({file, captions})))).toEqual([])
    expect(await problemsWith(video(hostedVideo({url: undefined})))).toEqual([
      expect.stringContaining('video.url: Paste the video’s address'),
    ])
    expect((await problemsWith(video({...sound, file, captions}))).toSorted()).toEqual([
      expect.stringContaining('video.captions.b.language: Write a language’s code'),
      expect.stringContaining('video.captions.de.file: Upload a WebVTT file'),
      expect.stringContaining('video.file: Not every browser can play this file'),
    ])
  })
})
