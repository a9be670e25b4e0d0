import type {RootContent} from 'mdast'
import {BLOG} from '../../../schemas/model/model.ts'
import {prefixOf, type Routing} from '../../../schemas/model/routing.ts'
import {GENERAL, LEGAL} from '../../../schemas/rules/kinds.ts'
import {stringAt} from '../../../schemas/rules/records.ts'
import {FEED_PATH, markdownPathOf} from '../../../schemas/rules/addresses.ts'
import type {Settings} from '../../ui/view.ts'
import {oneLine} from '../content/view/meta-text.ts'
import {findPosts, publishedAtOf} from '../content/resolve/posts.ts'
import type {Scope} from '../content/resolve/scope.ts'
import {describeAddresses, loadAddresses} from './addresses.ts'

const MOST_SITEMAP_ADDRESSES = 50_000
const POSTS_IN_FEED = 30
const LINKS_IN_A_GROUP = 200

interface FileSource {
  scope: Scope
  settings: Settings
  siteUrl: string
}

const escapeXml = (text: string) =>
  text.replace(/[<>&'"]/g, (character) => `&#${character.charCodeAt(0)};`)

async function sitemap({scope, siteUrl}: FileSource) {
  const addresses = await loadAddresses(scope, ['_updatedAt'])
  const urls = addresses.slice(0, MOST_SITEMAP_ADDRESSES).map(({path, stored}) => {
    const updatedAt = stringAt(stored, '_updatedAt')
    return `<url><loc>${escapeXml(siteUrl + path)}</loc>${updatedAt ? `<lastmod>${escapeXml(updatedAt)}</lastmod>` : ''}</url>\n`
  })
  return `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${urls.join('')}</urlset>\n`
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
    description: escapeXml(oneLine(post.excerpt ?? '')),
    id: post._id,
    link: siteUrl + post.href,
    date: publishedAtOf(stored.find(({_id}) => _id === post._id) ?? {}),
    category: post.categories.map((name) => ({name: oneLine(name)})),
  }))
  const {Feed} = await import('feed')
  const feed = new Feed({
    id: siteUrl + BLOG.prefix,
    link: siteUrl + prefixOf('post', scope.routing),
    title: oneLine(settings.company),
    description: oneLine(settings.description ?? settings.company),
    language: 'en',
    generator: 'Pagewright',
    updated: items[0]?.date ?? new Date(0),
    feedLinks: {rss: siteUrl + FEED_PATH},
  })
  for (const item of items) feed.addItem(item)
  return feed.rss2()
}

function groupsOf({kinds, model}: Routing) {
  const pages = kinds.map((kind) => ({
    group: `page ${kind.value}`,
    heading: kind === GENERAL ? 'Pages' : kind.plural,
    isLast: kind === LEGAL,
  }))
  return [
    ...pages.filter(({isLast}) => !isLast),
    ...model.collections.values().map(({name, plural}) => ({group: name, heading: plural})),
    {group: 'post', heading: 'Blog'},
    ...pages.filter(({isLast}) => isLast),
  ]
}

const text = (value: string) => ({type: 'text' as const, value})

async function llms({scope, settings, siteUrl}: FileSource) {
  const addresses = Map.groupBy(await describeAddresses(scope), ({group}) => group)
  const lists = groupsOf(scope.routing).flatMap(({group, heading}): RootContent[] => {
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
