import {insert, set, setIfMissing, unset} from 'sanity'

/** Touches one message alone, so that two editors can work on the same language. */
export function rewording(name: string, text: string, storedKey: string | undefined) {
  // By name, so that two who begin the same message at once end up with one.
  const _key = storedKey ?? name.replaceAll('.', '-')
  if (!text) return [unset([{_key}])]
  if (storedKey) return [set(text, [{_key}, 'text'])]
  const message = {_key, _type: 'message', name, text}
  return [setIfMissing([]), unset([{_key}]), insert([message], 'after', [-1])]
}
