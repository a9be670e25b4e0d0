import {tally} from '../../tally.ts'
import type {Report} from '../report.ts'
import type {Entry} from './entry.ts'

/** WordPress's own settings and machinery, which hold nothing that a visitor read as a page. */
const MACHINERY =
  /^(revision|nav_menu_item|custom_css|customize_changeset|oembed_cache|wp_\w+|acf-\w+(-\w+)?|polylang_mo)$/
/** These name people who wrote to the site or bought from it. */
const PERSONAL = /^(feedback|flamingo_\w+|shop_(order|subscription)\w*|user_request|nf_sub)$/

/** The posts and pages to import, each under a key of its own. The rest is reported. */
export function sortEntries(entries: Entry[], report: Report) {
  const taken = new Map<string, Entry>()
  const counted: string[] = []
  for (const entry of entries) {
    const {type, status, id, title, link} = entry
    if (type === 'attachment' || type === 'wp_block' || status === 'auto-draft') continue
    if (MACHINERY.test(type) || PERSONAL.test(type)) counted.push(type)
    else if (status === 'trash') report.on(entry)('skipped', 'it was in the trash')
    else if (type !== 'post' && type !== 'page') report.on(entry)('skipped', `its type is ${type}`)
    else {
      const first = id || `${link} ${title}`
      const earlier = taken.get(first)
      // Exports that were joined repeat an item, or give two the same id.
      const isRepeat = earlier?.title === title && earlier.link === link
      if (!isRepeat) taken.set(earlier ? `${first} ${link} ${title}` : first, entry)
    }
  }
  const comments = entries.reduce((sum, entry) => sum + entry.comments, 0)
  if (comments > 0) report.say('skipped', `Comments (${comments})`)
  for (const line of tally(counted)) {
    const isMenu = line.startsWith('nav_menu_item')
    report.say('skipped', isMenu ? `${line}: make the menus in the Studio, under Navigation` : line)
  }
  return taken
}
