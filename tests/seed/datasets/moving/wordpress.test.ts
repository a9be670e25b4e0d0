import {gzipSync} from 'node:zlib'
import {expect, test} from 'vitest'
import {withScratch} from '../../../../seed/datasets/files/scratch.ts'
import {planImport} from '../../../../seed/datasets/import/plan-import.ts'
import {validateFile} from '../../../../seed/datasets/validate/validate.ts'
import {model} from '../../../support/model.ts'
import {contentOf, picture, save} from '../files.ts'
import {saveExport, saveFolder, settings, useNewSite} from './exports.ts'
import {attachment, category, comment, item, page, UPLOADS, wxr} from './wxr.ts'

const site = useNewSite()
const red = await picture('red')

test('brings a post with its author, categories, picture and search texts, and no comment', async () => {
  const file = saveExport([
    category(3, 'cuisine', 'Cuisine &amp; vins'),
    category(4, 'desserts', 'Desserts', 'cuisine'),
    attachment(90, 'tarte.png', {meta: [['_wp_attachment_image_alt', 'Une tarte']]}),
    item(1, {
      title: 'L&amp;#8217;<em>été</em> &amp; List<T>',
      slug: '%ce%b5%cf%80-ete',
      excerpt: '<p>En bref</p>',
      terms: [
        ['category', 'desserts'],
        ['post_tag', 'pommes'],
      ],
      meta: [
        ['_thumbnail_id', 90],
        ['_yoast_wpseo_title', '%%title%% %%page%% %%sep%% %%sitename%%'],
        ['_yoast_wpseo_metadesc', 'Une recette'],
      ],
      more: comment('Bravo'),
    }),
  ])
  const {report} = await site.bring(file, {assetsFrom: saveFolder({'uploads/tarte.png': red})})
  expect(
    await site.raw('*[_type == "post"][0] {..., author->, "categories": categories[]->title}'),
  ).toMatchObject({
    title: 'L’été & List<T>',
    slug: {current: 'επ-ete'},
    excerpt: 'En bref',
    publishedAt: '2011-05-17T10:00:00.000Z',
    author: {name: 'Odile Ferré'},
    categories: ['Desserts', 'Cuisine & vins'],
    mainImage: {alt: 'Une tarte', asset: {_type: 'reference'}},
    seo: {title: 'L’été & List<T> – Le Carnet', description: 'Une recette', keywords: ['pommes']},
  })
  expect(JSON.stringify(await contentOf(site.client))).not.toMatch(/Bravo|example\.org|192\.0\.2/)
  expect(report).toContain('Not imported: Comments (1)')
  expect(await site.faults()).toEqual([])
})

test('what visitors could not read stays out of their sight', async () => {
  await site.put(settings({timeZone: 'Europe/Paris'}))
  const {report} = await site.bring(
    saveExport([
      item(1, {status: 'draft', slug: '', title: 'Œufs brouillés', gmt: '0000-00-00 00:00:00'}),
      item(2, {status: 'private'}),
      item(3, {password: 'sesame'}),
      item(4, {status: 'future', date: '2027-02-01 08:00:00'}),
      page(5, 'bientot', {status: 'future', date: '2027-02-01 08:00:00'}),
      item(6, {status: 'trash'}),
      item(7, {status: 'auto-draft'}),
      item(8, {type: 'revision', status: 'inherit'}),
      item(9, {type: 'recette'}),
      item(10, {title: '', slug: '', creator: '', content: 'Sans titre ni auteur'}),
    ]),
  )
  expect(await site.raw('*[_id in path("drafts.**")].slug.current')).toEqual([
    '/bientot',
    'oeufs-brouilles',
    'billet-2',
    'billet-3',
  ])
  expect((await site.titled('Œufs brouillés')).publishedAt).toBe('2011-05-17T08:00:00.000Z')
  expect((await site.get('/blog')).texts('main h2, main h3')).toEqual(['Sans titre ni auteur'])
  expect(await site.hops(['/2011/05/billet-3/', '/blog/billet-4'])).toEqual({
    '/2011/05/billet-3/': 404,
    '/blog/billet-4': 404,
  })
  site.clock.set('2027-02-02T00:00:00Z')
  expect(await site.hop('/?p=4')).toBe('/blog/billet-4')
  for (const reason of [
    'was private',
    'had a password',
    'scheduled for 2027',
    'trash',
    'is recette',
  ])
    expect(report).toContain(reason)
  expect(JSON.stringify(await contentOf(site.client))).not.toContain('sesame')
  expect(await site.faults()).toEqual([])
})

test('a second run doubles nothing, keeps edits and deletions, and --replace undoes them', async () => {
  const file = saveExport([item(1, {terms: [['category', 'mer']]}), item(2), item(3), page(4, 'a')])
  await site.bring(file)
  const [first, second, third] = await site.raw('*[_type == "post"] | order(title)')
  await site.client.patch(first._id).set({title: 'Revu', 'slug.current': 'revu'}).commit()
  await site.client.delete(second._id)
  await site.client
    .transaction()
    .create({...third, _id: `drafts.${third._id}`})
    .delete(third._id)
    .commit()
  const before = await site.raw('*')

  const again = await site.bring(file)
  expect(again).toMatchObject({created: [], replaced: [], kept: 3})
  expect(again.report).toMatch(/^Deleted here.*Billet 2[^\n]*$/)
  expect(await site.raw('*')).toEqual(before)
  expect(await site.hop('/2011/05/billet-1/')).toBe('/blog/revu')

  expect((await site.bring(file, {replace: true})).report).toMatch(/overwritten.*Revu/)
  expect(await site.client.fetch('*[_type == "post"].title')).toEqual([
    'Billet 1',
    'Billet 2',
    'Billet 3',
  ])
})

test('missing pictures refuse it, or come with a later run to the posts that nobody has edited', async () => {
  const content = `[caption]<img src="${UPLOADS}/a.png"> Légende[/caption]`
  const file = saveExport([item(1, {content}), item(2, {content}), attachment(9, 'unused.png')])
  await expect(site.bring(file)).rejects.toThrow(/Line 10: .*a\.png cannot be used[^]*--download/)
  expect(await contentOf(site.client)).toEqual([])

  const {report} = await site.bring(file, {allowMissing: true})
  expect(report).toMatch(/missing: Billet 1.*a\.png[^]*used by no text.*unused\.png/)
  expect((await site.get('/blog/billet-1')).texts('article p')).toEqual(['Légende'])
  await site.client
    .patch((await site.titled('Billet 2'))._id)
    .set({excerpt: 'Revu'})
    .commit()

  const assetsFrom = saveFolder({'a.png': red})
  expect(await site.bring(file, {assetsFrom})).toMatchObject({replaced: ['post'], addedAssets: 1})
  expect(await site.raw('*[_type == "post"].body[0]._type')).toEqual(['image', 'block'])
  expect(await site.bring(file)).toMatchObject({created: [], replaced: [], addedAssets: 0})
})

test('a dry run and validate write nothing, and foretell the import', async () => {
  const assetsFrom = saveFolder({'a.png': red, 'b.mp4': 'film'})
  const file = saveExport([
    item(1, {content: `<img src="${UPLOADS}/a.png">[video src="${UPLOADS}/b.mp4"]`}),
  ])
  const foretold = await site.bring(file, {assetsFrom, dryRun: true})
  expect(await validateFile(site.client, file, {model, assetsFrom})).toMatchObject({
    checked: 3,
    faults: [],
  })
  expect(await contentOf(site.client)).toEqual([])
  expect(await site.bring(file, {assetsFrom})).toEqual(foretold)
})

const WHOLE = wxr([item(1, {title: 'Été'})])

const SAVED = [
  ['after warnings from PHP', `\n<br />\n<b>Warning</b>: headers sent\n${WHOLE}<!-- cached -->`],
  ['with control characters', WHOLE.replace('Été', 'É\0t\x11é')],
  ['with a bare ampersand', WHOLE.replace('Le Carnet', 'Thé & café')],
  ['in the Latin-1 that it declares', Buffer.from(WHOLE.replace('UTF-8', 'ISO-8859-1'), 'latin1')],
  ['in UTF-16', Buffer.from(`\uFEFF${WHOLE.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['with its namespace on https', WHOLE.replace('http://wordpress', 'https://wordpress')],
  ['with bare tags in a title', WHOLE.replace('<![CDATA[Été]]>', 'É<em>té</em>')],
  ['joined to another', wxr([]) + WHOLE],
  ['gzipped', gzipSync(WHOLE)],
]

test('reads an export as servers and people save it', async () => {
  await site.bring(save({download: WHOLE}))
  const {_id, title, body} = await site.titled('Été')
  for (const [how, content] of SAVED) {
    const planned = await withScratch(async (scratch) => {
      const plan = await planImport(site.client, save({download: content}), scratch, {
        model,
        replace: true,
      })
      return plan.writes.map(scratch.read).at(-1)
    })
    expect(planned, how).toMatchObject({_id, title, body})
  }
})

test('reads a folder of exports as one', async () => {
  const linking = item(1, {content: '<a href="/?p=2">Suite</a>'})
  await site.bring(saveFolder({'1.xml': wxr([linking]), '2.xml': wxr([linking, item(2)])}))
  expect((await site.get('/blog/billet-1')).attributes('article a', 'href')).toEqual([
    '/blog/billet-2',
  ])
})

test('a broken export is refused with its line and cause', async () => {
  const broken = [
    [
      WHOLE.slice(0, WHOLE.indexOf('Texte')),
      /Line 15: The file is cut short, inside the <item> from line 10/,
    ],
    [
      WHOLE.replace('</dc:creator>', '</creator>'),
      /Line 13: .*<\/creator> does not close <dc:creator>/,
    ],
    [Buffer.from(WHOLE, 'latin1'), /Line 9: The text is not UTF-8/],
    ['<?xml version="1.0"?><urlset></urlset>', /not a WordPress export/],
    ['<rss><channel><item><title>a</title></item></channel></rss>', /It is a feed/],
    [wxr([item(1, {content: '<span>'.repeat(20_000)})]), /Line 10: .*nested too deeply/],
    [wxr([]), /no posts or pages/],
  ]
  for (const [content, message] of broken)
    await expect(site.bring(save({'site.xml': content}))).rejects.toThrow(message)
  expect(await contentOf(site.client)).toEqual([])
})

test('the report says once what many items share, and what a new site still needs', async () => {
  const posts = Array.from({length: 11}, (_, n) =>
    item(n + 1, {content: `Été [form id=1] ${n === 4 ? '[poll id=2]' : ''}`}),
  )
  const {report} = await site.bring(saveExport(posts, {language: 'fr-FR'}), {all: false})
  expect(report.split('\n').filter((line) => line.startsWith('Shortcodes'))).toEqual([
    expect.stringMatching(/: 11 items \(--all lists them\): \[form id=1\]$/),
    expect.stringMatching(/: Billet 5 .*: \[poll id=2\]$/),
  ])
  expect(report).toMatch(/Correct the language.*\n.*seed --starter blank/)
  expect((await site.get('/blog/billet-1')).attributes('html, article[lang]', 'lang')).toEqual([
    'en',
    'fr',
  ])
})

test('what was for members, withdrawn, or hung on a private post cannot be found', async () => {
  const assetsFrom = saveFolder({'scan.png': red})
  const items = (status) => [
    item(1, {content: 'Avant [members]Le code est 1234[/members]'}),
    item(2, {status: 'private'}),
    attachment(3, 'scan.png', {parent: 2}),
    item(4, {status, content: 'Public <!-- wp:block {"ref":5} /-->'}),
    item(5, {type: 'wp_block', status: 'trash', content: '<p>Retiré</p>'}),
  ]
  await site.put(settings(), {_id: 'r', _type: 'redirect', from: '/2011/*', to: {href: '/blog'}})
  const {report} = await site.bring(saveExport(items('publish')), {assetsFrom})
  expect(report).toMatch(/under \/2011\/\* now come before[^]*for members only/)
  expect(
    Object.values(await site.hops(['/blog/billet-1', '/?attachment_id=3', '/fichier-3/'])),
  ).toEqual([404, '/blog?attachment_id=3', 404])
  expect((await site.get('/blog/billet-4')).texts('article')).toEqual(['Public'])
  const again = await site.bring(saveExport(items('private')), {assetsFrom, replace: true})
  expect(again.report).toContain('Unpublish "Billet 4"')
})
