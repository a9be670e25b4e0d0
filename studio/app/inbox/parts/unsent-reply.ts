import {useEffect, useState} from 'react'
import type {Lead} from '../../../../schemas/inbox/documents.ts'
import {stringAt} from '../../../../schemas/rules/records.ts'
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
export function useUnsentReply({_id: lead, thread}: Lead) {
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
  /** Unless more has been typed since. */
  function forget() {
    if ((sessionStorage.getItem(names.key) ?? unsent.key) === unsent.key) keep('')
  }
  // The store may have taken them though its answer was lost.
  const isStored = thread?.some((entry) => stringAt(entry, '_key')?.endsWith(unsent.key))
  useEffect(() => {
    if (isStored) forgetUnsentReply(lead)
  }, [isStored, lead])
  return {text: isStored ? '' : unsent.text, key: unsent.key, keep, forget}
}
