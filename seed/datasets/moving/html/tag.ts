import {escapeUTF8} from 'entities'

type Attributes = Record<string, string | undefined>

/** Writes HTML for what an old site's own markup stands for, so that one reader serves for all. */
export function tag(name: string, attributes: Attributes = {}, html?: string) {
  const pairs = Object.entries(attributes).map(([key, value]) =>
    value ? ` ${key}="${escapeUTF8(value)}"` : '',
  )
  return `<${name}${pairs.join('')}>${html === undefined ? '' : `${html}</${name}>`}`
}

export const figure = (html: string, caption = '') =>
  tag('figure', {}, html + tag('figcaption', {}, caption))

export const player = (src: string | undefined, more: Attributes = {}) =>
  tag('video', {src, ...more}, '')

export const codeBlock = (code: string, language?: string) =>
  tag('pre', {'data-language': language}, escapeUTF8(code))

/** A video at a service, from its id or its address. */
export function hostedVideo(service: string, id = '') {
  const start = new Map([
    ['youtube', 'https://www.youtube.com/watch?v='],
    ['vimeo', 'https://vimeo.com/'],
    ['dailymotion', 'https://www.dailymotion.com/video/'],
    ['wpvideo', 'https://videopress.com/v/'],
  ]).get(service)
  return player(/^(https?:)?\/\//.test(id) ? id : start && id && start + id)
}

const ATTRIBUTE =
  /(?:([\w:-]+)\s*=\s*)?(?:"((?:\\"|[^"])*)"|'([^']*)'|[“”«″]\s*([^“”«»″]*?)\s*[”»″]|([^\s"']+))/g

/** Those of a shortcode or a template's tag. One with no name is under its position, from 0. */
export function attributesIn(text: string): Attributes {
  let position = 0
  return Object.fromEntries(
    [...text.matchAll(ATTRIBUTE)].map(([, name, ...values]) => [
      name?.toLowerCase() ?? position++,
      values.find((value) => value !== undefined)?.replaceAll('\\"', '"'),
    ]),
  )
}
