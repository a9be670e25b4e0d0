import {readFileSync} from 'node:fs'
import {join} from 'node:path'
import {pictureFile} from './studio.ts'

/** `ffmpeg -f lavfi -i color=teal:160x90:d=2:r=2 film.webm` */
export const FILM = readFileSync(join(import.meta.dirname, 'film.webm'))
export const CAPTIONS = 'WEBVTT\n\n00:00.000 --> 00:02.000\nGrüß Gott\n'
export const YOUTUBE_ID = 'aqz-KE-bpKQ'

async function upload(client, _type, bytes, filename) {
  const {_id: _ref} = await client.assets.upload(_type, bytes, {filename})
  return {_type, asset: {_type: 'reference', _ref}}
}

export const uploadFile = (client, filename, bytes) =>
  upload(client, 'file', Buffer.from(bytes), filename)

export const uploadPicture = async (client, width, height) =>
  upload(client, 'image', (await pictureFile(width, height)).buffer)

export const hostedVideo = (fields = {}) => ({
  _type: 'videoClip',
  source: 'address',
  url: `https://youtu.be/${YOUTUBE_ID}?t=90`,
  title: 'The tour',
  ...fields,
})

export const uploadedVideo = async (client, fields = {}) => ({
  _type: 'videoClip',
  source: 'upload',
  title: 'The workshop',
  file: await uploadFile(client, 'film.webm', FILM),
  poster: await uploadPicture(client, 640, 360),
  captions: [
    {
      _type: 'captionTrack',
      _key: 'de',
      language: 'de',
      file: await uploadFile(client, 'Film.VTT', CAPTIONS),
    },
  ],
  ...fields,
})
