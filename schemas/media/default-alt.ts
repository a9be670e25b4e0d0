import {baseOf} from '../languages/languages.ts'
import {listAt, stringAt} from '../rules/records.ts'

/** One entry of an asset's `defaultAlt`. The key is the language. */
export interface DefaultAlt {
  _key: string
  text: string
}

export const defaultAltsOf = (asset: unknown): DefaultAlt[] =>
  listAt(asset, 'defaultAlt').flatMap((entry) => {
    const [_key, text] = [stringAt(entry, '_key'), stringAt(entry, 'text')]
    return _key && text ? {_key, text} : []
  })

/** Never in another language, which a screen reader would mispronounce. */
export function defaultAltOf(asset: unknown, language: string) {
  const all = defaultAltsOf(asset)
  const own = all.find(({_key}) => _key === language)
  return (own ?? all.find(({_key}) => baseOf(_key) === baseOf(language)))?.text
}
