import {symlinkSync} from 'node:fs'
import {join} from 'node:path'
import {expect, test} from 'vitest'
import {isoDateOf} from '../../../../seed/datasets/moving/markdown/dates.ts'
import {contentOf, picture, save} from '../files.ts'
import {saveFolder, useNewSite} from './exports.ts'

const site = useNewSite()
const [red, blue] = await Promise.all([picture('red'), picture('blue')])

const expectHops = async (expected) =>
  expect(await site.hops(Object.keys(expected))).toEqual(expected)

test('a plain folder: every word comes, with pictures uploaded, files linked and drafts unpublished', async () => {
  const folder = saveFolder({
    'a.md': `---\r\ntitle: 1.10\r\ndate: 2020-03-04\r\nauthor: Odile\r\ncategories: [Sea, sea]\r\nmood: calm\r\n---\r\n# 1.10\r
See *the* [next one](b.md#top), a [draft](./c.md) and \`{% raw %}{{ x }}{% endraw %}\`.[^1]

![Sand](./a.png)

| Day | Tide |
| --- | ---- |
| One | High |

- [x] Packed

\`\`\`js
{{< kept >}} <b>
\`\`\`

<div onclick="steal()">Raw <script>steal()</script>words</div>

[^1]: A note.`,
    'b.md': '# Second\n\nNo front matter, {:ok, here}.',
    'c.md': '---\ntitle: Third\ndate: 2020-03-05\ndraft: true\n---\nSoon.',
    'README.md': 'How to build.',
    'a.png': red,
  })
  const {report} = await site.bring(folder)
  const page = await site.get('/blog/a')
  expect(page.texts('h1, article :is(p, li, th, td, pre):not(li *)')).toEqual([
    '1.10',
    'See the next one, a draft and {{ x }}.¹',
    'Day',
    'Tide',
    'One',
    'High',
    '☑ Packed',
    '{{< kept >}} <b>',
    'Raw words',
    'A note.',
  ])
  expect(page.attributes('article a', 'href')).toEqual(['/b'])
  expect(page.attributes('article img', 'alt')).toEqual(['Sand'])
  expect(page.html).toContain('March 4, 2020')
  expect(page.html).not.toContain('steal')
  expect((await site.get('/b')).texts('h1, main section:last-child p')).toEqual([
    'Second',
    'No front matter, {:ok, here}.',
  ])
  expect((await site.titled('Third'))._id).toMatch(/^drafts\./)
  expect(await site.raw('*[_type == "category"].title')).toEqual(['Sea'])
  expect(report).toMatch(/README\.md[^]*no place here: 1\.10 \(a\.md\): mood/)
  expect(await site.faults()).toEqual([])
  expect(await site.bring(folder)).toMatchObject({
    created: [],
    replaced: [],
    kept: 3,
    addedAssets: 0,
  })
})

test('Jekyll', async () => {
  const {report} = await site.bring(
    saveFolder({
      '_config.yml': 'url: https://old.example\nbaseurl: /notes\n',
      '_posts/2019-05-01-first.markdown': `---
layout: post
title: "First: a start"
date: 2019-05-01 23:30:00 -0400
categories: travel sea
image: /assets/a.png
redirect_from: [/start/]
---
[Next]({{ site.baseurl }}{% post_url 2019-06-01-second %}) and [us]({{ '/about/' | relative_url }}){: .button}

{% highlight ruby %}
puts "{{ a }}"
{% endhighlight %}

{% include signup.html %}

![B]({{ site.url }}{{ site.baseurl }}/assets/b.png)`,
      '_posts/2019-06-01-second.html': '---\ntitle: Second\n---\n    <p>Indented</p>',
      '_drafts/third.md': '---\ntitle: Third\n---\nSoon.',
      'about.md': '---\ntitle: About\npermalink: /about/\n---\nUs.',
      'index.md': '---\nlayout: home\n---\n',
      'shop.html': '<p>Shop</p>',
      '_site/copy.md': 'Built.',
      'assets/a.png': red,
      'assets/b.png': blue,
    }),
  )
  await expectHops({
    '/notes/travel/sea/2019/05/01/first.html': '/blog/first',
    '/notes/start/': '/blog/first',
    '/notes/2019/06/01/second.html': '/blog/second',
    '/notes/about/': '/about',
    '/notes/feed.xml': '/rss.xml',
    '/notes/assets/b.png': expect.stringMatching(/^\/lake\/images\/\S+$/),
    '/blog/third': 404,
    '/copy': 404,
  })
  const page = await site.get('/blog/first')
  expect(page.attributes('article a', 'href')).toEqual(['/blog/second', '/about'])
  expect(page.texts('article p, article pre')).toEqual(['Next and us', 'puts "{{ a }}"'])
  expect(page.attributes('main img', 'alt')).toEqual(['', 'B'])
  expect((await site.get('/blog/second')).texts('article p')).toEqual(['Indented'])
  expect(report).toMatch(/Not imported: index\.md.*\nNot imported: shop\.html/)
  expect(report).toContain('{% include signup.html %}')
  expect(await site.faults()).toEqual([])
})

test('Hugo', async () => {
  await site.bring(
    saveFolder({
      'hugo.toml': 'baseURL = "https://old.example/"\n[permalinks]\nposts = "/:year/:month/:slug/"',
      'archetypes/default.md': '---\ntitle: {{ broken\n---',
      'content/posts/_index.md': '---\ntitle: Posts\n---\n',
      'content/posts/trip/index.md': `+++
title = "The trip"
date = 2021-07-01T08:00:00+02:00
aliases = ["/old-trip"]
categories = ["Far away"]
[cover]
image = "a.png"
+++
{{< figure src="/images/b.png" caption="The *bay*" >}}
{{< youtube aqz-KE-bpKQ >}}
{{% notice title="Mind" %}}The [team]({{< ref "about/team.md" >}}) went.{{% /notice %}}`,
      'content/posts/trip/index.fr.md': '{\n"title": "Le voyage",\n"date": "2021-07-02"\n}\nParti.',
      'content/posts/trip/a.png': red,
      'content/about/team.md': '---\ntitle: Team\ndate: 2020-01-01\n---\nUs.',
      'content/about/team.fr.md': '---\ntitle: Équipe\nurl: /fr/equipe/\n---\nNous.',
      'static/images/b.png': blue,
    }),
  )
  await expectHops({
    '/2021/07/the-trip/': '/blog/trip',
    '/old-trip': '/blog/trip',
    '/fr/2021/07/le-voyage/': '/fr/blog/trip',
    '/fr/equipe/': '/fr/equipe',
    '/about/team/': '/about/team',
    '/categories/far-away/': '/blog?category=far-away',
    '/posts/': '/blog',
    '/index.xml': '/rss.xml',
  })
  expect(await site.titled('The trip')).toMatchObject({
    publishedAt: '2021-07-01T06:00:00.000Z',
    mainImage: {asset: {_type: 'reference'}},
    body: [
      {_type: 'image', caption: 'The bay'},
      {_type: 'videoClip'},
      {children: [{text: 'Mind'}]},
      {markDefs: [{page: {_ref: (await site.titled('Team'))._id}}]},
    ],
  })
  expect((await site.get('/blog/trip')).attributes('link[hreflang=fr]', 'href')).toHaveLength(1)
  expect(await site.faults()).toEqual([])
})

test('Astro', async () => {
  const {report} = await site.bring(
    saveFolder({
      'astro.config.mjs': "export default defineConfig({site: 'https://old.example'})",
      'src/content/blog/first.mdx': `---
title: First
description: In short
pubDate: 'Jul 08 2022'
heroImage: '../../assets/a.png'
---
import {Image} from 'astro:assets'
import bay from '~/assets/b.png'

<Image src={bay} alt="The bay" />

<Callout kind={{a: 1}}>Mind the **tide**.</Callout>`,
      'src/pages/about.md': '---\ntitle: About\n---\n![C](/c.png)',
      'src/assets/a.png': red,
      'src/assets/b.png': blue,
      'public/c.png': red,
    }),
  )
  expect(await site.titled('First')).toMatchObject({
    publishedAt: '2022-07-08',
    excerpt: 'In short',
    mainImage: {asset: {_type: 'reference'}},
    body: [{alt: 'The bay'}, {children: [{text: 'Mind the '}, {text: 'tide'}, {text: '.'}]}],
  })
  await expectHops({'/blog/first/': '/blog/first', '/about/': '/about'})
  expect(report).toContain('<Callout>')
  expect(await site.faults()).toEqual([])
})

test('broken files are all named, with their lines, and nothing is written', async () => {
  const folder = saveFolder({
    'a.md': '---\ntitle: Fine\nauthor: a: b\n---\n',
    'b.md': '+++\ntitle = "Fine"\ndraft = maybe\n+++\n',
    'c.md': '---\ntitle: Fine\ndate: 01/02/2024\n---\n',
    'd.md': '---\ntitle: Open\n',
    'e.md': Buffer.from('Fine\nété', 'latin1'),
    'f.md': 'Fine',
  })
  await expect(site.bring(folder)).rejects.toThrow(
    /a\.md, line 3: .*YAML.*\n.*b\.md, line 3: .*TOML.*\n.*c\.md, line 3: "01\/02\/2024".*\n.*d\.md, line 1: .*never ends.*\n.*e\.md, line 2: .*UTF-8/,
  )
  expect(await contentOf(site.client)).toEqual([])
})

test('takes no file from outside the folder', async () => {
  const outside = save({'secret.png': red})
  const folder = saveFolder({'a.md': `![](link.png) ![](../../../../..${outside})`})
  symlinkSync(outside, join(folder, 'link.png'))
  await expect(site.bring(folder)).rejects.toThrow(/link\.png cannot be used[^]*secret\.png cannot/)
})

test('reads the dates that people write, and guesses none', () => {
  const dates = {
    '2024-2-1': '2024-02-01',
    '2024-02-01 9:05': '2024-02-01T09:05:00',
    '2024-02-01 21:05:07.5 +0530': '2024-02-01T21:05:07+05:30',
    'February 1st, 2024 9:05 PM': '2024-02-01T21:05:00',
    'Thu, 01 Feb 2024 09:05:00 GMT': '2024-02-01T09:05:00Z',
    '2024-02-01 09:05 CST': undefined,
    '2024-02-30': undefined,
    '02/01/2024': undefined,
  }
  expect(Object.keys(dates).map(isoDateOf)).toEqual(Object.values(dates))
})

const titled = (title, more = '') => `---\ntitle: ${title}\n${more}\n---\nText.`
const liveTitles = () =>
  site.raw('*[_type in ["post", "page"] && _id in path("*") && title != "Blog"].title')

test('what the old site never showed comes as a draft', async () => {
  for (const files of [
    {
      '_config.yml':
        'title: J\nexclude: [todo]\ndefaults:\n- scope: {path: _posts/hidden}\n  values: {published: false}',
      '_posts/2012-01-01-a.md': titled('Locked', 'published: true\npassword: abc'),
      '_posts/2012-01-02-b.md': titled('Private', 'status: private'),
      '_posts/hidden/2012-01-03-c.md': titled('By default'),
      '_clients/d.md': titled('Client'),
      'todo/e.md': titled('Excluded'),
      'NOTES.md': '# Notes',
      'shown.md': titled('Shown'),
    },
    {
      'hugo.toml': 'title = "H"',
      'content/trip/index.md': titled('Headless', 'headless: true'),
      'content/trip/notes.md': titled('Resource'),
      'content/next/_index.md': titled('Next', 'cascade: {draft: true}'),
      'content/next/plan.md': titled('Plan'),
    },
    {'astro.config.mjs': '', 'src/content/blog/_soon.md': titled('Soon')},
  ])
    await site.bring(saveFolder(files))
  expect([await liveTitles(), await site.raw('count(*[_id in path("drafts.*")])')]).toEqual([
    ['Shown'],
    11,
  ])
})

test('addresses are spelled as the generator and its config had them', async () => {
  await site.bring(
    saveFolder({
      '_config.yml':
        'title: J\ndefaults:\n- scope: {path: _posts/moved, type: posts}\n  values: {permalink: /notes/:title/}',
      '_posts/2012-01-03-socket.io.md': titled('Socket', 'category: Vie privée'),
      '_posts/moved/2012-01-04-d.md': titled('Moved'),
    }),
  )
  await site.bring(
    saveFolder({
      'config/_default/hugo.toml': 'title = "H"',
      'config/_default/permalinks.toml': 'posts = "/:year/:title/"',
      'config/_default/languages.toml':
        '[en]\ncontentDir = "content/english"\n[fr]\ncontentDir = "content/french"',
      'content/english/about.md': titled('About'),
      'content/french/posts/node.md': titled(
        "Node.js 2.0 et l'été",
        'date: 2019-12-31\npublishDate: 2020-01-02',
      ),
    }),
  )
  await expectHops({
    '/vie%20priv%C3%A9e/2012/01/03/socket.io.html': '/blog/socket-io',
    '/notes/d/': '/blog/d',
    '/about/': '/about',
    '/fr/2019/node.js-2.0-et-l%C3%A9t%C3%A9/': '/fr/blog/node',
  })
  expect(await site.raw('*[_type == "siteSettings"][0].languages.codes')).toEqual(['en', 'fr'])
})

test('what old tools wrote is read, and two plain folders are two sites', async () => {
  const text = `---
title: Old
excerpt: 'Two
lines

'
date: 2014-03-05 10:00:00 CET
updated: 1589000000
---
{{< figure src="a.png" caption="He said \\"yes\\" and left" >}}

<div markdown="1">
**Bold** and [the map](/sitemap.xml)
</div>

![Spaced](my picture.png)

{% img left /a.png %}

{% codeblock lang:java %}
List<String> all;
{% endcodeblock %}`
  await site.bring(saveFolder({'a.md': text, 'a.png': red, 'my picture.png': blue}))
  expect(await site.titled('Old')).toMatchObject({
    excerpt: 'Two lines',
    publishedAt: '2014-03-05T09:00:00.000Z',
    body: [
      {caption: 'He said "yes" and left'},
      {children: [{text: 'Bold', marks: ['strong']}, {}, {}], markDefs: [{href: '/sitemap.xml'}]},
      {alt: 'Spaced'},
      {_type: 'image'},
      {code: 'List<String> all;'},
    ],
  })
  await site.bring(saveFolder({'a.md': titled('Another')}))
  expect((await liveTitles()).toSorted()).toEqual(['Another', 'Old'])
})
