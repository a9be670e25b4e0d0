import {median, timed} from './support/figures.ts'
import {SEEDED_PATHS, startSite} from './support/site.ts'

const AS_AN_IMAGE = {accept: 'image/avif,image/webp,*/*', 'sec-fetch-dest': 'image'}

/** Those that a page asks for first, at the width that a phone takes. */
const mainPicturesIn = (html) =>
  [...html.matchAll(/<img [^>]*fetchPriority="high"[^>]*>/gi)].flatMap(
    ([tag]) => / src="([^"]+&amp;w=\d+)"/.exec(tag)?.[1].replaceAll('&amp;', '&') ?? [],
  )

export default async function ({report, cleanUp}) {
  const site = await startSite(cleanUp)
  const pages = await Promise.all(SEEDED_PATHS.map(site.textOf))
  const pictures = new Set(pages.flatMap(mainPicturesIn))
  const times = []
  let waited = 0
  for (const url of pictures) {
    const first = timed(async () => {
      const {headers} = await site.get(url, AS_AN_IMAGE)
      if (headers['cache-control'] !== 'no-store') waited++
    })
    times.push(await first)
    // Anything but a browser waits, so this lets the conversion end.
    await site.get(url)
  }
  report('Main pictures on the seeded pages', pictures.size, '', {atLeast: 1})
  report('First requests that waited for a conversion', waited, '', {atMost: 0})
  report('A first request', median(times), 'ms')
}
