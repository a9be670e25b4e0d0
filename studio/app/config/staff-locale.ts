import type {PluginOptions} from 'sanity'

/** By language. Each is fetched only by a browser that asks for it. */
const LOCALES: Record<string, () => Promise<PluginOptions>> = {
  cs: async () => (await import('@sanity/locale-cs-cz')).csCZLocale(),
  de: async () => (await import('@sanity/locale-de-de')).deDELocale(),
  es: async () => (await import('@sanity/locale-es-es')).esESLocale(),
  fi: async () => (await import('@sanity/locale-fi-fi')).fiFILocale(),
  fr: async () => (await import('@sanity/locale-fr-fr')).frFRLocale(),
  nb: async () => (await import('@sanity/locale-nb-no')).nbNOLocale(),
  pt: async () => (await import('@sanity/locale-pt-br')).ptBRLocale(),
  ro: async () => (await import('@sanity/locale-ro-ro')).roROLocale(),
  vi: async () => (await import('@sanity/locale-vi-vn')).viVNLocale(),
  'zh-Hans': async () => (await import('@sanity/locale-zh-hans')).zhHansLocale(),
}

function keyOf(tag: string) {
  const {language, script} = new Intl.Locale(tag).maximize()
  if (language === 'zh') return `zh-${script}`
  return language === 'no' ? 'nb' : language
}

/** Sanity's own words in the first of a browser's languages that it has. None, if that is English. */
export async function staffLocale(wanted: readonly string[]): Promise<PluginOptions[]> {
  try {
    const key = wanted.map(keyOf).find((each) => each === 'en' || Object.hasOwn(LOCALES, each))
    const load = LOCALES[key ?? 'en']
    return load ? [await load()] : []
  } catch {
    // A Studio in English is better than none.
    return []
  }
}
