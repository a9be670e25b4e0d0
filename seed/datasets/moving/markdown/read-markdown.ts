import {hash} from 'node:crypto'
import {basename, join, resolve} from 'node:path'
import {Refusal, Unreadable, type Problem} from '../../files/problems.ts'
import type {Job} from '../job.ts'
import {finderOf, indexFolder} from '../media/find-file.ts'
import {hostOf, type Category, type Item, type OldSite} from '../old-site.ts'
import {createNamer} from './file-name.ts'
import {readInherited} from './inherited.ts'
import {categoryKeyOf, itemOf} from './item.ts'
import {POSTS_FOLDER, readLayout} from './layout.ts'
import {listsOf, urlised} from './old-addresses.ts'
import {readText} from './read-text.ts'
import {itemFinderOf, uploadFinderOf} from './references.ts'

/** A category is only a word in front matter, so the first spelling of each becomes its title. */
function fileUnderCategories(items: Item[], root: string): Category[] {
  const spellings = Map.groupBy(
    items.flatMap(({categories}) => categories),
    categoryKeyOf,
  )
  for (const item of items) item.categories = item.categories.map(categoryKeyOf)
  return [...spellings].map(([key, [title = key]]) => ({
    key,
    title,
    addresses: ['categories', 'category'].flatMap((base) =>
      [key, urlised(title)].map((name) => `${root}/${base}/${encodeURIComponent(name)}/*`),
    ),
  }))
}

export async function readMarkdown(
  {folder, paths}: {folder: string; paths: string[]},
  job: Job,
): Promise<OldSite> {
  const layout = await readLayout(folder, paths, job)
  const {home, root, sources} = layout
  const inheritedBy = await readInherited(folder, layout, job)
  const nameOf = createNamer(layout)
  const folders = new Set(sources.flatMap(({path}) => nameOf(path).folders))
  const sections = [...folders, layout.ownSection ?? ''].filter((each) => POSTS_FOLDER.test(each))
  const [items, problems] = [Array<Item>(), Array<Problem>()]

  for (const [index, source] of sources.entries()) {
    const {file, path} = source
    const reading = {
      ...source,
      name: nameOf(path),
      layout,
      hasPostsFolder: sections.length > 0,
      inherited: inheritedBy(file),
    }
    try {
      const item = itemOf(await readText(join(folder, file), job.encoding), reading, job)
      // The blog's own page takes the place of a list that has nothing to say.
      const isBareList =
        reading.name.isList &&
        ['', ...sections].includes(reading.name.whole) &&
        !item?.html(() => {}).trim()
      if (item && isBareList) job.report.forget(item)
      if (!item || isBareList) job.report.say('skipped', `${file}: it is no post or page`)
      else items.push(item)
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error
      problems.push({file, line: error.line, message: error.message})
    }
    job.progress?.('Reading files', index + 1, sources.length)
  }
  if (problems.length > 0) throw new Refusal(job.file, problems)

  for (const file of layout.otherPages) job.report.say('skipped', `${file}: it is not Markdown`)
  const languages = [...new Set(items.flatMap(({language}) => language ?? []))]
  const finders = {inSite: finderOf(folder, paths), inAssets: await indexFolder(job.assetsFrom)}
  return {
    prefix: `md-${hash('sha1', home ? hostOf(home) + root : (layout.title ?? basename(resolve(folder)))).slice(0, 6)}`,
    title: layout.title,
    language: layout.language,
    home,
    hosts: new Set(home ? [hostOf(home)] : []),
    items,
    categories: fileUnderCategories(items, root),
    uploads: [],
    lists: listsOf(
      sections.filter((each) => each[0] !== '_'),
      languages,
      layout,
    ),
    uploadAt: uploadFinderOf(layout, finders),
    itemAt: itemFinderOf(items),
  }
}
