import {readdirSync} from 'node:fs'
import {join} from 'node:path'
import {Readable} from 'node:stream'
import {crc32} from 'node:zlib'
import {createImageUrlBuilder} from '@sanity/image-url'
import sharp from 'sharp'
import {expect, test, vi} from 'vitest'
import {ImageCache} from '../../../studio/lake/assets/image-cache.ts'
import {silentLog, startLake, temporaryFolder} from './start-lake.ts'

/** Red on the left, blue on the right. */
const HALVES = Buffer.from(
  '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="200"><rect width="200" height="200" fill="red"/><rect x="200" width="200" height="200" fill="blue"/><script>alert(1)</script></svg>',
)
const halves = () => sharp(HALVES).png().toBuffer()
const bytesOf = async (url: string, init?: RequestInit) =>
  Buffer.from(await (await fetch(url, init)).arrayBuffer())

/** The size, and the colour of the top left corner. */
async function look(url: string): Promise<string> {
  const {data, info} = await sharp(await bytesOf(url))
    .raw()
    .toBuffer({resolveWithObject: true})
  const colour = [...data.subarray(0, 3)].map((channel) => (channel > 127 ? 'f' : '0')).join('')
  return `${info.width}x${info.height} #${colour}`
}

test('a photo is stored upright and without its location, and uploading that again changes nothing', async () => {
  const {client, lake} = await startLake()
  const exif = {IFD3: {GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 0/1'}}
  const photo = await sharp(HALVES)
    .jpeg()
    .withMetadata({orientation: 8})
    .withExifMerge(exif)
    .toBuffer()
  const asset = await client.assets.upload('image', photo, {filename: 'photo.jpg'})
  expect(asset).toMatchObject({
    _id: `image-${asset.sha1hash}-200x400-jpg`,
    originalFilename: 'photo.jpg',
    mimeType: 'image/jpeg',
  })
  expect(await look(asset.url)).toBe('200x400 #00f')
  const stored = await bytesOf(asset.url)
  expect((await sharp(stored).metadata()).exif).toBeUndefined()
  expect(await client.assets.upload('image', photo)).toEqual(asset)
  expect(await lake.createClient().assets.upload('image', Readable.from([stored]))).toEqual(asset)
})

test("images answer their URL's parameters", async () => {
  const {url} = await (await startLake()).client.assets.upload('image', await halves())
  const expected = {
    'w=100': '100x50 #f00',
    'h=50&dpr=2': '200x100 #f00',
    'w=100&h=100': '100x50 #f00',
    'w=800': '800x400 #f00',
    'w=800&fit=max': '400x200 #f00',
    'w=600&h=600&fit=min': '200x200 #f00',
    'w=50&h=90&fit=scale': '50x90 #f00',
    'rect=200,0,200,100': '200x100 #00f',
    'w=50&h=50&fit=crop&crop=right': '50x50 #00f',
    'w=50&h=50&fit=crop&crop=focalpoint&fp-x=0.9&fp-y=0.5': '50x50 #00f',
    'w=100&h=100&fit=fill&bg=0f0': '100x100 #0f0',
    'w=100&h=80&fit=fill&bg=0f0&or=90': '80x100 #0f0',
    'w=100&h=60&pad=10&bg=0f0': '100x60 #0f0',
    'w=100&flip=h': '100x50 #00f',
    'rect=100,0,300,200&w=150&flip=h': '150x100 #00f',
    'w=100&or=270': '50x100 #00f',
    'rect=100,0,300,200&w=150&or=270': '100x150 #00f',
    'max-w=100&invert=true&blur=5&sharp=10': '100x50 #0ff',
  }
  const found = await Promise.all(
    Object.keys(expected).map(async (search) => [search, await look(`${url}?${search}`)]),
  )
  expect(Object.fromEntries(found)).toEqual(expected)
})

test("the URL builder's crop and hotspot give exactly the size asked for", async () => {
  const {client} = await startLake()
  const asset = await client.assets.upload('image', await halves())
  const hotspot = {x: 0.9, y: 0.5, width: 0.1, height: 0.1}
  const image = createImageUrlBuilder(client).image({
    asset,
    hotspot,
    crop: {top: 0.1, bottom: 0, left: 0, right: 0},
  })
  expect(await look(image.size(333, 777).url())).toBe('333x777 #00f')
})

test('the format follows fm, or with auto=format what the browser accepts', async () => {
  const {url} = await (await startLake()).client.assets.upload('image', await halves())
  const headersOf = async (search: string, accept = '*/*') =>
    Object.fromEntries((await fetch(`${url}?${search}`, {headers: {accept}})).headers)
  expect(await headersOf('auto=format', 'image/avif,image/webp')).toMatchObject({
    'content-type': 'image/webp',
    vary: 'Accept',
  })
  expect(await headersOf('auto=format')).toMatchObject({
    'content-type': 'image/png',
    vary: 'Accept',
  })
  expect(await headersOf('fm=avif&w=20')).toMatchObject({'content-type': 'image/avif'})
  const jpeg = await headersOf('fm=jpg&q=40&dl=a%22b.jpg')
  expect(jpeg).toMatchObject({
    'content-type': 'image/jpeg',
    'cache-control': expect.stringContaining('immutable'),
    'content-disposition': expect.stringContaining('attachment; filename="a_b.jpg"'),
  })
  expect(
    (await fetch(`${url}?fm=jpg&q=40`, {headers: {'if-none-match': jpeg.etag ?? ''}})).status,
  ).toBe(304)
})

test('bad image parameters are refused', async () => {
  const {url} = await (await startLake()).client.assets.upload('image', await halves())
  for (const search of [
    'w=0',
    'w=wide',
    'h=9000',
    'fit=squash',
    'rect=1,2',
    'rect=500,0,9,9',
    'fm=exe',
    'bg=red',
  ]) {
    expect([search, (await fetch(`${url}?${search}`)).status]).toEqual([search, 400])
  }
})

test('an upload that is not a usable image is refused with its reason, and leaves nothing', async () => {
  const {client, dataDir} = await startLake()
  const upload = (bytes: Buffer) => client.assets.upload('image', bytes)
  await expect(upload(Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'))).rejects.toThrow(
    'HEIC images are not supported',
  )
  await expect(upload(Buffer.from('plain text'))).rejects.toMatchObject({statusCode: 415})
  await expect(upload((await halves()).subarray(0, 300))).rejects.toMatchObject({statusCode: 422})
  await expect(upload(Buffer.alloc(0))).rejects.toMatchObject({statusCode: 400})
  await expect(
    upload(
      await sharp({create: {width: 10_001, height: 10_000, channels: 3, background: 'red'}})
        .jpeg({quality: 1, optimiseCoding: false})
        .toBuffer(),
    ),
  ).rejects.toMatchObject({statusCode: 413})
  expect(await client.fetch('*')).toEqual([])
  expect(readdirSync(join(dataDir, 'assets'), {recursive: true})).toEqual(['incoming'])
})

test('SVG, HTML and script uploads cannot run on our origin', async () => {
  const {client} = await startLake()
  const svg = await client.assets.upload('image', HALVES)
  const sandboxed = {
    'content-security-policy': expect.stringMatching(/^sandbox;/),
    'x-content-type-options': 'nosniff',
  }
  expect(Object.fromEntries((await fetch(`${svg.url}?w=10`)).headers)).toMatchObject({
    ...sandboxed,
    'content-type': 'image/svg+xml; charset=utf-8',
  })
  expect(await look(`${svg.url}?w=800&fm=png`)).toBe('800x400 #f00')
  for (const filename of ['page.html', 'code.js']) {
    const {url} = await client.assets.upload('file', Buffer.from('alert(1)'), {filename})
    expect(Object.fromEntries((await fetch(url)).headers)).toMatchObject({
      ...sandboxed,
      'content-type': 'application/octet-stream',
    })
  }
})

test('a file is served whole, in ranges, or as a download under its own name', async () => {
  const {url, mimeType} = await (
    await startLake()
  ).client.assets.upload('file', Buffer.from('0123456789'), {filename: 'Terms.PDF'})
  expect([mimeType, (await bytesOf(url)).toString()]).toEqual(['application/pdf', '0123456789'])
  expect((await bytesOf(url, {headers: {range: 'bytes=2-4'}})).toString()).toBe('234')
  expect((await fetch(url, {headers: {range: 'bytes=20-'}})).status).toBe(416)
  expect((await fetch(`${url}?dl=`)).headers.get('content-disposition')).toContain(
    'filename="Terms.PDF"',
  )
})

test("deleting an asset's document removes its file and its conversions", async () => {
  const {client, dataDir} = await startLake()
  const {_id, url} = await client.assets.upload('image', await halves())
  await Promise.all([look(`${url}?w=10`), look(`${url}?w=10&unknown=1`)])
  expect(readdirSync(join(dataDir, 'cache', 'images'))).toHaveLength(1)
  await client.delete(_id)
  expect((await fetch(`${url}?w=10`)).status).toBe(404)
  expect([
    ...readdirSync(join(dataDir, 'assets')),
    ...readdirSync(join(dataDir, 'cache', 'images')),
  ]).toEqual(['incoming'])
})

test('asset URLs follow the site to a new address', async () => {
  const first = await startLake({siteUrl: 'https://old.example'})
  const {_id, path} = await first.client.assets.upload('image', await halves())
  await first.stop()
  const {client, url} = await startLake({dataDir: first.dataDir})
  expect(await client.getDocument(_id)).toMatchObject({url: `${url}/lake/${path}`})
})

test('the image cache shares jobs, stays within its size, and outlives a restart', async () => {
  const folder = temporaryFolder()
  const make = vi.fn<() => Promise<Buffer>>(async () => Buffer.alloc(40))
  const cache = new ImageCache(folder, silentLog, 100)
  await Promise.all([cache.get('a', make), cache.get('a', make)])
  for (const name of ['b', 'a', 'c']) await cache.get(name, make)
  await new ImageCache(folder, silentLog, 100).get('a', make)
  expect([make.mock.calls.length, readdirSync(folder)]).toEqual([3, ['a', 'c']])
})

test('a browser gets a light original at once, and the converted picture when it is made', async () => {
  const {client} = await startLake()
  const create = {width: 400, height: 200, channels: 3, background: 'green'} as const
  const {url} = await client.assets.upload('image', await sharp({create}).webp().toBuffer())
  async function ask(search: string, destination = 'image') {
    const headers = {accept: 'image/webp', 'sec-fetch-dest': destination}
    const response = await fetch(`${url}?fit=max&auto=format&${search}`, {headers})
    const {width} = await sharp(await response.bytes()).metadata()
    return [width, response.headers.get('cache-control')]
  }
  const forGood = expect.stringContaining('immutable')
  expect(await ask('w=100')).toEqual([400, 'no-store'])
  await expect.poll(() => ask('w=100'), {timeout: 20_000}).toEqual([100, forGood])
  expect(await ask('w=120&rect=0,0,200,200')).toEqual([120, forGood])
  expect(await ask('w=140', 'empty')).toEqual([140, forGood])
})

/** A screen recording in which one pixel changes: each frame after the first is a few bytes. */
function recording(width, height, frames) {
  const size = (...sides) => sides.flatMap((side) => [side & 255, side >> 8])
  const frame = (index) => [
    0x21,
    0xf9,
    4,
    4,
    10,
    0,
    0,
    0,
    0x2c,
    ...size(index, 0, 1, 1),
    0,
    2,
    2,
    0x4c,
    1,
    0,
  ]
  const screen = [...size(width, height), 0x80, 0, 0, 0, 0, 0, 255, 255, 255]
  const all = Array.from({length: frames}, (_, index) => frame(index))
  return Buffer.from([...Buffer.from('GIF89a'), ...screen, ...all.flat(), 0x3b])
}

async function animatedPng() {
  const still = await halves()
  const body = Buffer.from([...Buffer.from('acTL'), 0, 0, 0, 2, 0, 0, 0, 0])
  const chunk = Buffer.concat([Buffer.from([0, 0, 0, 8]), body, Buffer.alloc(4)])
  chunk.writeUInt32BE(crc32(body), 16)
  return Buffer.concat([still.subarray(0, 33), chunk, still.subarray(33)])
}

test('a long recording, an animated PNG and a vast artboard are taken, and shown as they are', async () => {
  const {client} = await startLake()
  const artboard = Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg" width="20000" height="20000"/>',
  )
  for (const bytes of [recording(1280, 720, 120), await animatedPng(), artboard]) {
    const {url} = await client.assets.upload('image', bytes)
    const asOnAPage = await bytesOf(`${url}?fit=max&auto=format&w=320`, {
      headers: {accept: 'image/webp'},
    })
    expect(asOnAPage.equals(bytes)).toBe(true)
    expect(await look(`${url}?w=40&fm=png`)).toMatch(/^40x/)
  }
})

test("a page's picture overtakes requests for what no page shows", async () => {
  const {client} = await startLake()
  const {url} = await client.assets.upload('image', await halves())
  const finished = []
  const ask = (name, query) => bytesOf(`${url}?${query}`).then(() => finished.push(name))
  const vast = [0, 1, 2, 3].map((n) => ask('vast', `w=${2000 + n}&h=2000&fit=scale&fm=webp`))
  await Promise.race(vast)
  await Promise.all([ask('page', 'w=160&fit=max'), ...vast])
  expect(finished.indexOf('page')).toBeLessThan(3)
  expect(await look(`${url}?w=5000&h=5000&fit=scale&fm=jpg`)).toMatch(/^2049x2049/)
})
