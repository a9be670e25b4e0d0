// How the generator that built a folder's site laid it out: where its texts are, and their addresses.
import {basename, join} from 'node:path'
import {isRecord, stringAt, valueAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import {MARKDOWN} from '../../files/old-source.ts'
import {Refusal, Unreadable} from '../../files/problems.ts'
import type {Job} from '../job.ts'
import {parseSettings} from './front-matter.ts'
import {readText} from './read-text.ts'

const CONFIGS = [
  ['astro', /^astro\.config\.\w+$/],
  ['hugo', /^(config\/_default\/)?(hugo|config)\.(toml|ya?ml|json)$/],
  ['jekyll', /^_config\.(ya?ml|toml)$/],
] as const

const NOT_CONTENT = /^(_(site|layouts|includes|data|sass|plugins)|vendor|themes|archetypes)\//
const JEKYLL_POST = /(^|\/)(_posts|_drafts)\/|(^|\/)\d{4}-\d\d-\d\d-[^/]+$/
export const POSTS_FOLDER = /^(_?posts?|_drafts|blog|articles|news)$/i

export interface Source {
  /** From the folder. */
  file: string
  /** From where the generator's content starts. */
  path: string
}

export type Layout = Awaited<ReturnType<typeof readLayout>>

async function readConfig(folder: string, file: string, job: Job): Promise<UnknownRecord> {
  try {
    const text = await readText(join(folder, file), job.encoding)
    if (!file.startsWith('astro')) return parseSettings(text, file.endsWith('.toml'))
    // It is a program, and is never run.
    const valueOf = (name: string) => new RegExp(`\\b${name}:\\s*['"\`]([^'"\`$]+)`).exec(text)?.[1]
    return {url: valueOf('site'), baseurl: valueOf('base'), lang: valueOf('defaultLocale')}
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error
    throw new Refusal(job.file, [{file, line: error.line, message: error.message}])
  }
}

function sourcesIn(paths: string[], generator: string | undefined): Source[] {
  const texts = paths.filter((path) => MARKDOWN.test(path))
  const starts = generator === 'jekyll' ? [] : [/^src\/(content|pages|data)\//, /^content\//]
  const start = starts.find((each) => texts.some((path) => each.test(path)))
  const isText = (path: string) =>
    MARKDOWN.test(path) || (/\.html?$/.test(path) && /(^|\/)_(posts|drafts)\//.test(path))
  return paths
    .filter((path) => isText(path) && (start ? start.test(path) : !NOT_CONTENT.test(path)))
    .map((file) => ({file, path: file.replace(start ?? /^/, '')}))
}

const isOtherPage = (path: string, generator: string | undefined) =>
  /\.(html?|astro|adoc|org|rst|textile)$/.test(path) &&
  (generator === 'hugo' || generator === 'astro'
    ? /^(content|src\/pages)\/[^[]+$/.test(path)
    : !NOT_CONTENT.test(path))

/** Hugo may keep each part of its config in a file of that name. */
async function readParts(folder: string, paths: string[], job: Job) {
  const parts: UnknownRecord = {}
  for (const file of paths) {
    const [, name] =
      /^config\/_default\/(permalinks|languages)\.(toml|ya?ml|json)$/.exec(file) ?? []
    if (name) parts[name] = await readConfig(folder, file, job)
  }
  return parts
}

/** A language's own content folder is read as if it were named after it. */
function underLanguages(sources: Source[], languages: [string, unknown][]) {
  const folders = languages.flatMap(([code, own]) => {
    const folder = stringAt(own, 'contentDir') ?? stringAt(own, 'contentdir')
    return folder && /^content\/./.test(folder) ? {code, start: folder.replace(/\/?$/, '/')} : []
  })
  return sources.map(({file, path}) => {
    const own = folders.find(({start}) => file.startsWith(start))
    return {file, path: own ? `${own.code}/${file.slice(own.start.length)}` : path}
  })
}

export async function readLayout(folder: string, paths: string[], job: Job) {
  const [found] = CONFIGS.flatMap(([name, pattern]) =>
    paths.filter((path) => pattern.test(path)).map((file) => ({name, file})),
  )
  const config = {
    ...(found && (await readConfig(folder, found.file, job))),
    ...(await readParts(folder, paths, job)),
  }
  const languages =
    found?.name === 'hugo' && isRecord(config.languages) ? Object.entries(config.languages) : []
  const sources = underLanguages(sourcesIn(paths, found?.name), languages)
  const looksLikeJekyll = sources.some(
    ({file}) => JEKYLL_POST.test(file) && !/^(src|content)\//.test(file),
  )
  const text = (...names: string[]) => names.map((name) => stringAt(config, name)).find(Boolean)
  const base = text('baseurl') ?? ''
  const url = URL.parse(text('url') ?? base)
  const root = ((base.startsWith('/') ? base : url?.pathname) ?? '').replace(/\/+$/, '')
  const permalinks = valueAt(config, 'permalinks')
  return {
    generator: found?.name ?? (looksLikeJekyll ? 'jekyll' : undefined),
    /** Only if the generator's own file was found. */
    config: found && config,
    namedLanguages: languages.map(([code]) => code),
    sources,
    files: new Set(sources.map(({path}) => path)),
    otherPages: paths.filter(
      (path) => isOtherPage(path, found?.name) && !sources.some(({file}) => file === path),
    ),
    /** What every address starts with, such as `/journal`. */
    root,
    home: url && /^https?:$/.test(url.protocol) ? new URL(`${root}/`, url) : undefined,
    title: text('title'),
    language: text('defaultcontentlanguage', 'lang', 'languagecode', 'locale'),
    hasLanguageFolder: String(config.defaultcontentlanguageinsubdir) === 'true',
    /** The folder's own name, if that says that it holds posts. */
    ownSection: !found && POSTS_FOLDER.test(basename(folder)) ? basename(folder) : undefined,
    /** The pattern of the addresses in a section. */
    patternOf: (section: string) =>
      text('permalink') ?? stringAt(permalinks, section) ?? stringAt(permalinks, 'page', section),
    authorNamed: (key: string) => stringAt(config, 'authors', key, 'name'),
  }
}
