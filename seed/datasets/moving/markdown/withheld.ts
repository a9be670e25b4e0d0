// A folder may hold texts that its site never showed. They come as drafts.
import {posix} from 'node:path'
import {listAt, valueAt} from '../../../../schemas/rules/records.ts'
import type {Fields} from './front-matter.ts'
import type {Layout, Source} from './layout.ts'

function isLeftOutByJekyll({path}: Source, {config}: Layout, hasFrontMatter: boolean) {
  const [, collection] = /^_(?!posts|drafts)(\w+)\//.exec(path) ?? []
  const isNamedIn = (list: string) =>
    listAt(config, list).some((each) => `${path}/`.startsWith(String(each).replace(/\/?$/, '/')))
  const isOutput = String(valueAt(config, 'collections', collection ?? '', 'output')) === 'true'
  return (
    isNamedIn('exclude') ||
    (collection && !isOutput && !isNamedIn('include')) ||
    (!hasFrontMatter && !/(^|\/)_posts\//.test(path))
  )
}

/** Beside a bundle's `index.md`, a text is only a resource of that page. */
function isResource({path}: Source, {files}: Layout) {
  const folder = posix.dirname(path)
  return folder !== '.' && !/(^|\/)_?index\./.test(path) && files.has(`${folder}/index.md`)
}

export function whyWithheld(
  source: Source,
  layout: Layout,
  fields: Fields,
  hasFrontMatter: boolean,
) {
  const status = fields.text('status')
  if (fields.text('password')) return 'it had a password'
  if (status && /^(draft|private|pending|trash)$/i.test(status)) return `it was ${status}`
  const isUnbuilt =
    fields.isOn('headless') ||
    /^(never|false)$/.test(fields.text('build.render _build.render') ?? '')
  const generator = layout.config && layout.generator
  const isLeftOut =
    (generator === 'jekyll' && isLeftOutByJekyll(source, layout, hasFrontMatter)) ||
    (generator === 'astro' && /(^|\/)_/.test(source.path)) ||
    (generator === 'hugo' && isResource(source, layout))
  return isUnbuilt || isLeftOut ? 'the old site made no page of it' : undefined
}
