import type {RootContent} from 'mdast'
import {addressIn} from '../../../schemas/languages/languages.ts'
import {BLOG} from '../../../schemas/model/model.ts'
import {prefixOf} from '../../../schemas/model/routing.ts'
import {GENERAL, LEGAL} from '../../../schemas/rules/kinds.ts'
import {stringAt} from '../../../schemas/rules/records.ts'
import {FEED_PATH, markdownPathOf} from '../../../schemas/rules/addresses.ts'
import type {Settings} from '../../ui/view.ts'
import {escapeMarkup} from '../base/plain-page.ts'
import {oneLine} from '../content/view/meta-text.ts'
import {findPosts, publishedAtOf} from '../content/resolve/posts.ts'
import type {Scope} from '../content/resolve/scope.ts'
import {hreflangsOf} from '../content/view/alternates.ts'
import {describeAddresses, loadAddresses, versionsAmong} from './addresses.ts'

const MOST_SITEMAP_ADDRESSES = 50_000
const POSTS_IN_FEED = 30
const LINKS_IN_A_GROUP = 200

interface FileSource {
  scope: Scope
  settings: Settings
  siteUrl: string
}

async function sitemap({scope, siteUrl}: FileSource) {
  const addresses = await loadAddresses(scope, ['_updatedAt'])
  const versions = await versionsAmong(
    addresses.map(({stored}) => stored),
    scope,
  )
  const urls = addresses.slice(0, MOST_SITEMAP_ADDRESSES).map(({path, stored}) => {
    const updatedAt = stringAt(stored, '_updatedAt')
    const own = versions.get(stored)
    const links = (own ? hreflangsOf(own, scope, siteUrl) : []).map(
      ({language, href}) =>
        `<xhtml:link rel="alternate" hreflang="${language}" href="${escapeMarkup(href)}"/>`,
    )
    return `<url><loc>${escapeMarkup(siteUrl + path)}</loc>${updatedAt ? `<lastmod>${escapeMarkup(updatedAt)}</lastmod>` : ''}${links.join('')}</url>\n`
  })
  const xhtml = versions.size > 0 ? ' xmlns:xhtml="http://www.w3.org/1999/xhtml"' : ''
  return `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"${xhtml}>\n${urls.join('')}</urlset>\n`
}

const robots = async ({siteUrl}: FileSource) => `User-agent: *
Disallow: /studio$
Disallow: /studio/
Disallow: /my/
Disallow: /functions/
Disallow: /lake/
Allow: /lake/images/
Allow: /lake/files/

Sitemap: ${siteUrl}/sitemap.xml
`

async function rss({scope, settings, siteUrl}: FileSource) {
  const {posts, stored} = await findPosts({count: POSTS_IN_FEED}, scope)
  const items = posts.map((post) => ({
    // Readers show a description as HTML, so its text is escaped once more. No title can end its CDATA.
    title: oneLine(post.title).replaceAll(']]>', ']] >'),
    description: escapeMarkup(oneLine(post.excerpt ?? '')),
    id: post._id,
    link: siteUrl + post.href,
    date: publishedAtOf(stored.find(({_id}) => _id === post._id) ?? {}),
    category: post.categories.map((name) => ({name: oneLine(name)})),
  }))
  const {Feed} = await import('feed')
  const {
    locale: {language},
    routing,
  } = scope
  const urlOf = (path: string) => siteUrl + addressIn(language, path, routing.languages)
  const feed = new Feed({
    id: urlOf(BLOG.prefix),
    link: urlOf(prefixOf('post', routing, language)),
    title: oneLine(settings.company),
    description: oneLine(settings.description ?? settings.company),
    language,
    generator: 'Pagewright',
    updated: items[0]?.date ?? new Date(0),
    feedLinks: {rss: urlOf(FEED_PATH)},
  })
  for (const item of items) feed.addItem(item)
  return feed.rss2()
}

function groupsOf({routing: {kinds, model}, locale: {words}}: Scope) {
  const pages = kinds.map((kind) => ({
    group: `page ${kind.value}`,
    heading: kind === GENERAL ? words.lists.pages : kind.plural,
    isLast: kind === LEGAL,
  }))
  return [
    ...pages.filter(({isLast}) => !isLast),
    ...model.collections.values().map(({name, plural}) => ({group: name, heading: plural})),
    {group: 'post', heading: words.blog.name},
    ...pages.filter(({isLast}) => isLast),
  ]
}

const text = (value: string) => ({type: 'text' as const, value})

async function llms({scope, settings, siteUrl}: FileSource) {
  const addresses = Map.groupBy(await describeAddresses(scope), ({group}) => group)
  const lists = groupsOf(scope).flatMap(({group, heading}): RootContent[] => {
    const items = (addresses.get(group) ?? [])
      .slice(0, LINKS_IN_A_GROUP)
      .map(({path, title, summary}) => {
        const link = {
          type: 'link' as const,
          url: siteUrl + markdownPathOf(path),
          children: [text(title)],
        }
        return {
          type: 'listItem' as const,
          children: [
            {type: 'paragraph' as const, children: [link, text(summary && `: ${summary}`)]},
          ],
        }
      })
    return items.length > 0
      ? [
          {type: 'heading', depth: 2, children: [text(heading)]},
          {type: 'list', spread: false, children: items},
        ]
      : []
  })
  const about = {
    type: 'paragraph' as const,
    children: [text(oneLine(settings.description ?? settings.company))],
  }
  const opening: RootContent[] = [
    {type: 'heading', depth: 1, children: [text(oneLine(settings.company))]},
    {type: 'blockquote', children: [about]},
  ]
  const {toMarkdown} = await import('mdast-util-to-markdown')
  return toMarkdown({type: 'root', children: [...opening, ...lists]}, {bullet: '-'})
}

/** The files that describe the whole site, by path. */
export const SITE_FILES = {
  '/sitemap.xml': {type: 'application/xml', write: sitemap},
  '/robots.txt': {type: 'text/plain', write: robots},
  '/llms.txt': {type: 'text/plain', write: llms},
  [FEED_PATH]: {type: 'application/rss+xml', write: rss},
}
