import {JSDOM} from 'jsdom'
import {expect, test} from 'vitest'
import {picture} from '../files.ts'
import {saveExport, saveFolder, settings, useNewSite} from './exports.ts'
import {BLOCKS, CLASSIC} from './old-texts.ts'
import {attachment, item, UPLOADS} from './wxr.ts'

const site = useNewSite()
const [red, blue] = await Promise.all([picture('red'), picture('blue')])

async function show(content, given) {
  await site.put(settings())
  const assetsFrom = saveFolder({
    '2011/05/plage.png': red,
    ['2011/05/été.png'.normalize('NFD')]: blue,
    '2011/05/film.mp4': 'film',
    '2011/05/chant.mp3': 'chant',
    '2011/05/tarifs.pdf': 'tarifs',
  })
  const file = saveExport([
    item(1, {content, ...given}),
    attachment(90, '2011/05/plage.png', {parent: 1, excerpt: 'Au large'}),
    attachment(91, '2011/05/été.png', {parent: 1}),
    item(80, {type: 'wp_block', content: '<p>Bloc partagé</p>'}),
  ])
  const {report} = await site.bring(file, {assetsFrom})
  const {body} = await site.titled('Billet 1')
  return {report, body, page: await site.get('/blog/billet-1')}
}

/** In order. Each tag parts words, so that two which were run together are found. */
const wordsIn = (html) =>
  JSDOM.fragment(html.replaceAll('<', ' <'))
    .textContent.normalize('NFKC')
    .match(/\p{L}+|\p{N}+/gu)
const articleOf = (page) => page.document.querySelector('article').innerHTML

test('classic content keeps every word in its order, and none of its markup', async () => {
  const {page, body, report} = await show(CLASSIC)
  const before = CLASSIC.replace(/<script>.*<\/script>|\[\/?(caption|one_half|vc_)[^\]]*\]/g, ' ')
  expect(wordsIn(articleOf(page))).toEqual(
    wordsIn(before).toSpliced(wordsIn(before).indexOf('if'), 0, 'php'),
  )
  expect(JSON.stringify(body)).not.toMatch(/steal|<[a-z/]|&\w+;/)
  expect(page.texts('article > p').slice(0, 4)).toEqual([
    'Premier paragraphe, sans balise\u00A0: l’été à la mer.Deuxième ligne du même paragraphe.',
    'Annonce centrée',
    'Gras par style',
    'autre division',
  ])
  expect(page.texts('article h2, article ul ol li, article figcaption')).toEqual([
    'Grand titre',
    'tamisée',
    'php',
    'La plage déserte',
  ])
  expect(page.texts('pre')).toEqual(['if ($a < 2) {\n\n    echo $b[0];\n}'])
  expect(page.texts('tbody tr')).toEqual(['Lundihaute\npuis basse', 'Fermé mardi'])
  expect(page.attributes('article img', 'alt')).toEqual(['Sable', ''])
  expect(report).toMatch(/only the old site could run.*\[one_half\].*\[vc_row\]/)
  expect(report).toMatch(/left out: Billet 1 \(line 10\): <script>/)
  expect(report).toMatch(/Links taken off.*javascript:steal/)
  expect(await site.faults()).toEqual([])
})

test('blocks keep every word, with their reusable blocks and footnotes', async () => {
  const meta = [['footnotes', JSON.stringify([{id: 'a1', content: 'Note <em>finale</em>'}])]]
  const {page, body, report} = await show(BLOCKS, {meta})
  const before = wordsIn(`${BLOCKS.replace(/^https:.*/m, '')} Bloc partagé Note finale`)
  const after = wordsIn(articleOf(page))
  expect(before.filter((word) => !after.splice(0, after.indexOf(word) + 1).length)).toEqual([])
  expect(body.map(({_type}) => _type).join(' ')).toBe(
    'block block imageGallery block videoClip code block block siteLink block block',
  )
  expect(body[4]).toMatchObject({url: 'https://www.youtube.com/watch?v=aqz-KE-bpKQ&t=90s'})
  expect(page.texts('article pre')).toEqual(['<script>run()</script>'])
  expect(page.attributes('article a[data-enlarges]', 'aria-label')).toEqual(['Matin', 'Picture 2'])
  expect(report).toContain('the block latest-posts')
  expect(await site.faults()).toEqual([])
})

test('video plays where it can, and anything else becomes a download or a link', async () => {
  const {body, report} = await show(`https://vimeo.com/76979871
[embed]https://www.youtube.com/watch?v=aqz-KE-bpKQ[/embed]
<object><param name="movie" value="http://www.youtube.com/v/aqz-KE-bpKQ&amp;hl=fr_FR"></param><embed src="http://www.youtube.com/v/aqz-KE-bpKQ&amp;hl=fr_FR"></embed></object>
<iframe src="//player.vimeo.com/video/76979871"></iframe>
[video mp4="${UPLOADS}/2011/05/film.mp4" poster="${UPLOADS}/2011/05/plage.png"][/video]
[audio:${UPLOADS}/2011/05/chant.mp3]
<object data="/player.swf?mp3=${UPLOADS}/2011/05/chant.mp3&amp;auto=0"></object>
<iframe src="https://cartes.example/plan" title="Le plan"></iframe>
[gallery]`)
  const [youTube, vimeo] = [
    'https://www.youtube.com/watch?v=aqz-KE-bpKQ',
    'https://vimeo.com/76979871',
  ]
  expect(body).toMatchObject([
    ...[vimeo, youTube, youTube, vimeo].map((url) => ({_type: 'videoClip', url})),
    {source: 'upload', file: {asset: {_type: 'reference'}}, poster: {asset: {_type: 'reference'}}},
    {_type: 'download', label: 'chant.mp3'},
    {_type: 'download', label: 'chant.mp3'},
    {children: [{text: 'Le plan'}], markDefs: [{href: 'https://cartes.example/plan'}]},
    {_type: 'imageGallery', images: [{caption: 'Au large'}, {}]},
  ])
  expect(report).toMatch(/Embeds, kept as links.*cartes\.example/)
  expect(await site.faults()).toEqual([])
})

test('each size, host and spelling of a picture is the one asset', async () => {
  const sources = [
    `${UPLOADS}/2011/05/plage-1024x768.png?w=300`,
    'http://carnet.example/wp-content/uploads/2011/05/plage-scaled.png',
    'https://i0.wp.com/www.carnet.example/wp-content/uploads/2011/05/plage.png?resize=9',
    'https://cdn.example/wp-content/uploads/2011/05/plage-150x150.png',
    '/wp-content/uploads/2011/05/PLAGE.png',
    `data:image/png;base64,${red.toString('base64')}`,
  ]
  const {body, report} = await show(
    `${sources.map((src) => `<img src="${src}">`).join('')}
    <img src="https://ailleurs.example/chat.jpg" alt="Un chat"> <img class="wp-smiley" src="/s.gif" alt=":)">`,
  )
  expect(new Set(body.slice(0, 6).map(({asset}) => asset._ref)).size).toBe(1)
  expect(body.slice(6)).toMatchObject([
    {children: [{text: 'Un chat'}], markDefs: [{href: 'https://ailleurs.example/chat.jpg'}]},
    {children: [{text: ':)'}]},
  ])
  expect(report).toMatch(/on other sites.*chat\.jpg/)
})

test('a link to an upload opens the asset', async () => {
  const {page} = await show(
    `Nos <a href="${UPLOADS}/2011/05/tarifs.pdf">tarifs</a> et une <a href="/?attachment_id=90">vue</a>.`,
  )
  const [file, image] = await Promise.all(
    page.attributes('article a', 'href').map((href) => site.content.fetchAsset(href)),
  )
  expect([await file.text(), image.status]).toEqual(['tarifs', 200])
  expect(await site.faults()).toEqual([])
})

test('a player that is never closed does not take the rest of the text with it', async () => {
  const rest = 'La suite du récit. '.repeat(20).trim()
  const {page, report} = await show(
    `<video src="${UPLOADS}/2011/05/film.mp4">Navigateur trop ancien</video>
    <iframe src="https://vimeo.com/76979871" />Entre deux<object data="https://vimeo.com/76979871">${rest}`,
  )
  expect(page.texts('article > p')).toEqual(['Entre deux', rest])
  expect(report).toContain('Navigateur trop ancien')
})

test('words that only look like markup stay', async () => {
  const lines = ['Si x<y alors oui', '[Edit du 3 mai : prix=5 euros]']
  const button = '[button link="https://shop.example" text="Acheter"]'
  const {page} = await show([...lines, button, '<!-- jamais fermé'].join('\n\n'))
  expect(page.texts('article p')).toEqual([...lines, 'Acheter', 'jamais fermé'])
})

test('mends text that was escaped twice, but not what speaks of entities', async () => {
  const {page} = await show(
    'Un caf&amp;eacute; d&amp;#8217;ici. Tapez &amp;nbsp; ou <code>a&amp;amp;b</code>.',
  )
  expect(page.texts('article p')).toEqual(['Un café d’ici. Tapez &nbsp; ou a&amp;b.'])
})

test('prose in brackets of any kind stays, and a link is no upload for having a full stop', async () => {
  const prose =
    '[voir http://exemple.fr pour la suite] [EDIT : prix=10 euros désormais] <jean@exemple.fr> <http://exemple.fr/a> <<bonjour à tous>>'
  const {page} = await show(`${prose}\n\n<a href="/tag/node.js">Node</a>`)
  expect(page.texts('article > p')).toEqual([prose, 'Node'])
})
