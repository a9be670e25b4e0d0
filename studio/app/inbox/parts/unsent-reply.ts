import {useState} from 'react'
import {randomKey} from '../../data/random-key.ts'

const namesFor = (lead: string) => ({
  text: `pagewright-draft-${lead}`,
  key: `pagewright-draft-key-${lead}`,
})

export function forgetUnsentReply(lead: string) {
  for (const name of Object.values(namesFor(lead))) sessionStorage.removeItem(name)
}

/**
 * Unsent words outlive a look at another lead, a reload and a new sign-in. So does their `key`,
 * which changes only with them, and by which the store knows the same words sent twice.
 */
export function useUnsentReply(lead: string) {
  const names = namesFor(lead)
  const [unsent, setUnsent] = useState(() => ({
    text: sessionStorage.getItem(names.text) ?? '',
    key: sessionStorage.getItem(names.key) ?? randomKey(12),
  }))
  function keep(text: string) {
    const key = randomKey(12)
    setUnsent({text, key})
    if (!text) return forgetUnsentReply(lead)
    sessionStorage.setItem(names.text, text)
    sessionStorage.setItem(names.key, key)
  }
  return {...unsent, keep}
}
