import {expect, test} from 'vitest'
import {readEmbedAddress} from '../../schemas/media/embed-address.ts'
import {readVideoAddress} from '../../schemas/media/video-address.ts'

const ID = 'aqz-KE-bpKQ'
const YOUTUBE = `https://www.youtube-nocookie.com/embed/${ID}?autoplay=1&playsinline=1&rel=0`
const VIMEO = 'https://player.vimeo.com/video/76979871?'

test.each([
  [`https://www.youtube.com/watch?v=${ID}&list=PL1&index=2`, YOUTUBE],
  [`  youtube.com/watch?app=desktop&v=${ID}\n`, YOUTUBE],
  [`http://m.youtube.com/watch?v=${ID}#t=1h2m3s`, `${YOUTUBE}&start=3723`],
  [`youtu.be/${ID}?si=tracking&t=90`, `${YOUTUBE}&start=90`],
  [`https://youtu.be/${ID}?t=soon`, YOUTUBE],
  [`https://youtube.com/shorts/${ID}?feature=share`, YOUTUBE],
  [`https://www.youtube.com/live/${ID}?t=90s`, `${YOUTUBE}&start=90`],
  [
    `<iframe width="560" src="https://www.youtube.com/embed/${ID}?si=x&amp;start=90"></iframe>`,
    `${YOUTUBE}&start=90`,
  ],
  [`<IFRAME SRC='//www.youtube-nocookie.com/embed/${ID}'>`, YOUTUBE],
  ['https://vimeo.com/76979871?share=copy#t=75.2', `${VIMEO}autoplay=1&dnt=1#t=75s`],
  ['vimeo.com/76979871/8272103f6e', `${VIMEO}h=8272103f6e&autoplay=1&dnt=1`],
  ['https://vimeo.com/manage/videos/76979871/8272103f6e', `${VIMEO}h=8272103f6e&autoplay=1&dnt=1`],
  ['https://vimeo.com/channels/staffpicks/76979871', `${VIMEO}autoplay=1&dnt=1`],
  [
    `<div><iframe src="${VIMEO}h=8272103f6e&amp;badge=0"></iframe></div><script src="x.js"></script>`,
    `${VIMEO}h=8272103f6e&autoplay=1&dnt=1`,
  ],
])('%j is that video', (pasted, frameSrc) => {
  expect(readVideoAddress(pasted)).toMatchObject({frameSrc})
})

test('the link to a video keeps its start and its hash', () => {
  expect(readVideoAddress(`youtu.be/${ID}?t=90`).href).toBe(
    `https://www.youtube.com/watch?v=${ID}&t=90s`,
  )
  expect(readVideoAddress(`${VIMEO}h=82f6#t=1m`).href).toBe('https://vimeo.com/76979871/82f6#t=60s')
})

test.each([
  ['', 'Paste the video’s address'],
  ['our new film', 'Paste the video’s address'],
  ['javascript:alert(1)', 'Paste the video’s address'],
  [`https://youtube.com@example.com/watch?v=${ID}`, 'Paste the video’s address'],
  [`https://youtube.com.example.com/watch?v=${ID}`, 'this is at youtube.com.example.com'],
  ['https://example.com/film.mp4', 'upload the file instead'],
  ['https://www.youtube.com/@blender', 'not the address of one video'],
  ['https://www.youtube.com/embed/videoseries?list=PL1', 'not the address of one video'],
  ['https://youtu.be/aqz-KE', 'not the address of one video'],
  ['https://vimeo.com/showcase/1234', 'not the address of one video'],
])('%j is no video, and the editor is told why', (pasted, advice) => {
  expect(readVideoAddress(pasted).problem).toContain(advice)
})

const OWN = ['https://tickets.example.com', 'https://*.Example.org', 'https://example.net:8443']
const MAP =
  'https://www.google.com/maps/embed?pb=!1m3!1d24!2d-0.12!3d51.5!3m3!1s0x48:0x1!2sBig%20Ben'

test.each([
  [
    `<iframe src="${MAP}" width="600" height="300" style="border:0;"></iframe>`,
    {
      frameSrc: MAP,
      height: 300,
      href: 'https://www.google.com/maps/search/Big%20Ben/@51.5,-0.12,16z',
    },
  ],
  [
    'https://open.spotify.com/intl-de/album/4aaw',
    {frameSrc: 'https://open.spotify.com/embed/album/4aaw', service: 'Spotify'},
  ],
  [
    '<iframe height="100%" src="https://open.spotify.com/embed/show/4aaw"></iframe>',
    {href: 'https://open.spotify.com/show/4aaw', height: 352},
  ],
  ['https://w.soundcloud.com/player/?url=x', {service: 'SoundCloud'}],
  ['https://calendar.google.com/calendar/embed?src=x', {service: 'Google Calendar'}],
  ['calendly.com/ann/30min', {frameSrc: 'https://calendly.com/ann/30min'}],
  ['https://docs.google.com/forms/d/e/1FA/viewform?embedded=true', {service: 'Google Forms'}],
  ['<iframe data-tally-src="https://tally.so/embed/w2"></iframe>', {service: 'Tally'}],
  ['http://tickets.example.com/a', {frameSrc: 'https://tickets.example.com/a'}],
  ['https://a.b.example.org', {service: 'a.b.example.org'}],
  ['https://example.net:8443/a', {service: 'example.net'}],
])('%j can be embedded', (pasted, embedded) => {
  expect(readEmbedAddress(pasted, OWN)).toMatchObject(embedded)
})

test.each([
  ['https://maps.app.goo.gl/abc', 'https://www.google.com/maps/embed'],
  ['https://www.google.co.uk/maps/place/Big+Ben', 'https://www.google.com/maps/embed'],
  ['https://www.openstreetmap.org/#map=16/51/0', 'choose Share, then HTML'],
  ['https://forms.gle/abc', 'Embed HTML'],
  [`https://youtu.be/${ID}`, 'add a Video section'],
  ['<script src="https://calendly.com/widget.js"></script>', 'Scripts are not run'],
  ['data:text/html,<p>a.b', 'Paste an address'],
  ['https://www.google.com/url?q=x', 'This page at www.google.com cannot be embedded'],
  ['https://example.org', 'example.org cannot be embedded'],
  ['https://notexample.org', 'notexample.org cannot be embedded'],
  ['https://example.net/a', 'example.net cannot be embedded'],
  ['https://tickets.example.com.example', 'Tally, tickets.example.com, *.Example.org'],
])('%j cannot be embedded, and the editor is told why', (pasted, advice) => {
  expect(readEmbedAddress(pasted, OWN).problem).toContain(advice)
})
