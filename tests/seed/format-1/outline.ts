import {JSDOM} from 'jsdom'

/** What a reply says and where it leads, whatever its markup. */
export async function outlineOf(response) {
  const {status, headers} = response
  if (headers.has('location')) return {status, location: headers.get('location')}
  const {document} = new JSDOM(await response.text()).window
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read)
  const textOf = ({textContent}) => textContent
  return {
    status,
    title: document.title,
    canonical: all('link[rel=canonical]', ({href}) => href),
    headings: all('main :is(h1, h2, h3)', textOf),
    paragraphs: all('main p', textOf).filter(Boolean),
    pictures: all('main img', ({alt}) => alt),
    links: [...new Set(all('a[href^="/"]', ({href}) => href))],
    describedAs: all('script[type="application/ld+json"]', textOf)
      .join()
      .match(/"@type":"\w+"/g),
  }
}
