// Writes exports as WordPress does.
export const HOME = 'https://www.carnet.example'
export const UPLOADS = `${HOME}/wp-content/uploads`

const cdata = (text) => `<![CDATA[${String(text).replaceAll(']]>', ']]]]><![CDATA[>')}]]>`

const fields = (values) =>
  Object.entries(values)
    .map(([name, value]) => (value === undefined ? '' : `<wp:${name}>${cdata(value)}</wp:${name}>`))
    .join('')

export function item(id, given = {}) {
  const {type = 'post', status = 'publish', slug = `billet-${id}`, title = `Billet ${id}`} = given
  const {
    home = HOME,
    date = '2011-05-17 10:00:00',
    creator = 'odile',
    meta = [],
    terms = [],
  } = given
  const path = type === 'post' ? `${date.slice(0, 7).replace('-', '/')}/${slug}/` : `${slug}/`
  const {link = `${home}/${status === 'publish' ? path : `?p=${id}`}`} = given
  return `<item>
  <title>${cdata(title)}</title>
  <link>${link}</link>
  <dc:creator>${cdata(creator)}</dc:creator>
  <guid isPermaLink="false">${given.guid ?? `${home}/?p=${id}`}</guid>
  <content:encoded>${cdata(given.content ?? `Texte ${id}`)}</content:encoded>
  <excerpt:encoded>${cdata(given.excerpt ?? '')}</excerpt:encoded>
  ${fields({post_id: id, post_date: date, post_date_gmt: given.gmt ?? date, post_name: slug, status})}
  ${fields({post_parent: given.parent ?? 0, post_type: type, post_password: given.password ?? ''})}
  ${fields({attachment_url: given.url})}
  ${terms.map(([domain, nicename, name = nicename]) => `<category domain="${domain}" nicename="${nicename}">${cdata(name)}</category>`).join('')}
  ${meta.map(([key, value]) => `<wp:postmeta>${fields({meta_key: key, meta_value: value})}</wp:postmeta>`).join('')}
  ${given.more ?? ''}
</item>`
}

export const page = (id, slug, given) => item(id, {type: 'page', slug, title: slug, ...given})

export const attachment = (id, name, {home = HOME, ...given} = {}) =>
  item(id, {
    type: 'attachment',
    status: 'inherit',
    content: '',
    home,
    url: `${home}/wp-content/uploads/${name}`,
    link: `${home}/fichier-${id}/`,
    ...given,
  })

export const category = (id, slug, name, parent = '') =>
  `<wp:category>${fields({term_id: id, category_nicename: slug, category_parent: parent, cat_name: name})}</wp:category>`

export const comment = (text) =>
  `<wp:comment>${fields({comment_author_email: 'lecteur@example.org', comment_author_IP: '192.0.2.7', comment_content: text})}</wp:comment>`

export const opening = ({
  home = HOME,
  language = 'en-US',
} = {}) => `<?xml version="1.0" encoding="UTF-8" ?>
<rss version="2.0" xmlns:wp="http://wordpress.org/export/1.2/">
<channel>
<title>Le Carnet</title>
<link>${home}</link>
<language>${language}</language>
<wp:wxr_version>1.2</wp:wxr_version>
<wp:base_blog_url>${home}</wp:base_blog_url>
<wp:author>${fields({author_login: 'odile', author_email: 'odile@example.org', author_display_name: 'Odile Ferré'})}</wp:author>
`

export const CLOSING = '\n</channel>\n</rss>\n'

export const wxr = (items, channel) => opening(channel) + items.join('\n') + CLOSING
