import {closeSync, openSync, writeSync} from 'node:fs'
import {join} from 'node:path'
import {CLOSING, comment, HOME, item, opening} from '../seed/datasets/moving/wxr.ts'
import {AS_SHIPPED, installProduct} from '../support/product.ts'
import {timed} from './support/figures.ts'

const BYTES = 200e6
const SYLLABLES = 'l’a mé ri on ça que tu è re pon dis cha ve gu fo bleu sin ja no xe'.split(' ')
const SAY_PEAK = `--import=data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))`

/** Made up, and about as hard to compress as real ones. */
function wordOf() {
  let word = ''
  for (let rank = Math.floor(8000 ** Math.random()); rank > 0; rank = Math.floor(rank / 20))
    word += SYLLABLES[rank % 20]
  return word
}

const words = (length) => Array.from({length}, wordOf).join(' ')

/** About 1,200 words, in classic and block content by turns. */
function contentOf(id) {
  const paragraphs = Array.from({length: 12}, (_, at) => {
    const link = `<a href="${HOME}/?p=${Math.ceil(id / 2)}">${words(3)}</a>`
    const marked = at % 2 ? `<strong>${words(3)}</strong>` : at % 4 ? link : ''
    return `${words(50)} ${marked} ${words(50)}.`
  })
  const asBlock = (text) => `<!-- wp:paragraph -->\n<p>${text}</p>\n<!-- /wp:paragraph -->`
  return (id % 2 ? paragraphs : paragraphs.map(asBlock)).join('\n\n')
}

function writeExport(path, comments) {
  const file = openSync(path, 'w')
  let [bytes, posts] = [writeSync(file, opening({language: 'fr-FR'})), 0]
  while (bytes < BYTES) {
    posts++
    const more = comment(words(60)).repeat(comments)
    const terms = [['category', `sujet-${posts % 40}`]]
    bytes += writeSync(file, item(posts, {content: contentOf(posts), terms, more}))
  }
  writeSync(file, CLOSING)
  closeSync(file)
  return posts
}

export default async function ({report, cleanUp}) {
  async function measure(label, comments) {
    const product = installProduct({LOG_LEVEL: 'error'}, AS_SHIPPED)
    cleanUp(() => product.remove())
    const posts = writeExport(join(product.folder, 'site.xml'), comments)
    await product.run(['seed'])
    let result
    const env = {NODE_OPTIONS: SAY_PEAK}
    const time = await timed(
      async () => (result = await product.run(['import', 'site.xml'], {env})),
    )
    if (!result.stdout.includes(`post (${posts})`))
      throw new Error(result.stdout + result.stderr.slice(-2000))
    const peaks = [...result.stderr.matchAll(/^peak (\d+)/gm)].map(([, size]) => size / 1024)
    report(`200 MB, ${posts.toLocaleString('en')} posts ${label}`, time / 1000, 's')
    report("The command's memory, at its most", Math.max(...peaks), 'MB', {atMost: 600})
    await product.remove()
  }

  // No server runs, so the command's memory includes the store's.
  await measure('with 30 comments each', 30)
  await measure('and nothing else', 0)
}
