// How a page was reached is noted on its entry in the tab's history, where later pages can read it.
import {stringAt} from '../../../schemas/rules/records.ts'

export const historyEntries = () => ('navigation' in window ? navigation.entries() : [])

export function arrivalAt(entry: NavigationHistoryEntry) {
  const state: unknown = entry.getState()
  return {address: stringAt(state, 'address') ?? entry.url, referrer: stringAt(state, 'referrer')}
}

export function noteArrival() {
  if (historyEntries().length === 0) return
  const state: unknown = navigation.currentEntry?.getState() ?? {
    address: location.href,
    referrer: document.referrer,
  }
  const note = () => navigation.updateCurrentEntry({state})
  note()
  // `history.replaceState` wipes the note.
  navigation.addEventListener('currententrychange', ({navigationType}) => {
    if (navigationType === 'replace') note()
  })
}

/** Leaves for another page with no way back to this one, whose note is handed on. */
export function replacePage(address: string) {
  if (historyEntries().length === 0) location.replace(address)
  else
    navigation.navigate(address, {history: 'replace', state: navigation.currentEntry?.getState()})
}
