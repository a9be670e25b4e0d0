import {languageNameOf} from '../../../../schemas/media/video-files.ts'
import {POSTS_FOLDER, type Layout} from './layout.ts'

const isLanguage = (code: string) =>
  /^[a-z]{2}([-_][a-z]{2,4})?$/i.test(code) && Boolean(languageNameOf(code.replace('_', '-')))

export type FileName = ReturnType<ReturnType<typeof createNamer>>

/** Reads what a file's path says: its folders, name, date and language. */
export function createNamer({sources, language: usual, namedLanguages, files: all}: Layout) {
  const folders = new Set(sources.flatMap(({path}) => path.split('/').slice(0, -1).slice(0, 2)))
  const codes = [...folders].filter(isLanguage)
  // A lone folder such as `it` or `my` is more likely a subject, unless it repeats what is outside it.
  const repeats = (code: string) =>
    sources.some(
      ({path}) =>
        `/${path}`.includes(`/${code}/`) && all.has(`/${path}`.replace(`/${code}/`, '/').slice(1)),
    )
  const languages = codes.filter(
    (code) =>
      code === usual || repeats(code) || (codes.length > 1 && codes.includes(usual ?? 'en')),
  )

  // Likewise an ending, as in `socket.io.md`, unless some text has a twin without it.
  const twins = Map.groupBy(all, (path) => path.replace(/(\.[a-z-]{2,7})?\.\w+$/i, ''))
  const endings = new Set([
    ...namedLanguages,
    ...twins
      .values()
      .flatMap((paths) =>
        paths.length > 1 ? paths.flatMap((path) => path.split('.').at(-2) ?? []) : [],
      ),
  ])

  return (path: string) => {
    const parts = path.replace(/\.\w+$/, '').split('/')
    const [, stem = '', suffix = ''] = /^(.+?)(?:\.([a-z-]{2,7}))?$/i.exec(parts.pop() ?? '') ?? []
    const isSuffixed = isLanguage(suffix) && endings.has(suffix)
    const last = suffix && !isSuffixed ? `${stem}.${suffix}` : stem
    const inFolder = parts.slice(0, 2).find((part) => languages.includes(part))
    const above = parts.filter((part) => part !== inFolder)
    const isIndex = /^_?index$/i.test(last)
    const whole = isIndex ? (above.pop() ?? '') : last
    const [, day, name = whole] = /^(\d{4}-\d\d?-\d\d?)-(.+)$/.exec(whole) ?? []
    return {
      folders: above,
      /** With any date that it starts with. */
      whole,
      name,
      day,
      language: isSuffixed ? suffix : inFolder,
      /** It stands for a folder of other texts, as Hugo's `_index.md` does. */
      isList: last === '_index' || (isIndex && (!whole || POSTS_FOLDER.test(whole))),
    }
  }
}
