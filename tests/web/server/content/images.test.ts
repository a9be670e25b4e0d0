import {expect, test} from 'vitest'
import {hero} from '../../../support/site.ts'
import {useSite} from '../../../support/use-site.ts'

const site = useSite()
const HASH = 'a'.repeat(40)
const asset = (suffix) => ({_ref: `image-${HASH}-${suffix}`, _weak: true})
const crop = {top: 0, bottom: 0.5, left: 0, right: 0}

async function imageOf(image) {
  const page = await site.show(hero('Hi', {image}))
  expect(page.status).toBe(200)
  return page.document.querySelector('main img')
}

test('crops on the server, and states the cropped size', async () => {
  const image = await imageOf({asset: asset('1000x800-jpg'), crop, alt: 'Team'})
  expect(image.src).toContain(`/lake/images/local/blog/${HASH}-1000x800.jpg?rect=0,0,1000,400`)
  expect([image.width, image.height, image.alt]).toEqual([1000, 400, 'Team'])
  expect(image.srcset.match(/\d+w/g)).toEqual(['160w', '320w', '480w', '640w', '800w', '1000w'])
})

test('keeps the hotspot in view, measured within the crop', async () => {
  const image = await imageOf({asset: asset('1000x800-jpg'), crop, hotspot: {x: 0.2, y: 0.25}})
  expect(image.style.objectPosition).toBe('20% 50%')
})

test('does not crop a wide logo or any SVG', async () => {
  expect((await imageOf({asset: asset('900x100-png')})).src).not.toContain('rect=')
  const vector = await imageOf({asset: asset('200x80-svg'), crop})
  expect([vector.src.endsWith('200x80.svg'), vector.width, vector.height]).toEqual([true, 200, 80])
})

test.each([
  {_type: 'image', alt: 'Team'},
  {_type: 'image', _upload: {progress: 40}},
  {_type: 'image', asset: {_ref: 'image-oops', _weak: true}},
])('shows no picture for %j', async (image) => {
  expect(await imageOf(image)).toBeNull()
})
