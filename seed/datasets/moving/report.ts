import {placeText, type Problem} from '../files/problems.ts'
import type {Remark} from '../import/plan.ts'

const LONGEST_DETAIL = 200
const MOST_DETAILS = 4
/** More items than this with one and the same remark would crowd out all others. */
const MOST_ALIKE = 10

/** In the order in which they are printed: what most needs a person comes first. */
const HEADINGS = {
  next: 'Left for you to do',
  site: 'Changes to the site',
  renamed: 'Given another address, since theirs is in use',
  unredirected: 'Old addresses that lead elsewhere, since they are in use',
  drafted: 'Made drafts',
  skipped: 'Not imported',
  missing: 'Pictures and files that are missing',
  unused: 'Missing from the media library, and used by no text',
  outside: 'Pictures on other sites, not copied (those in a text are now links)',
  embed: 'Embeds, kept as links',
  code: 'Shortcodes and tags that only the old site could run (text inside them is kept)',
  removed: 'Scripts, forms and widgets, left out',
  deadLink: 'Links to the old site that match nothing imported, kept as they were',
  unlinked: 'Links taken off their words or picture',
  changed: 'Shown differently',
  garbled: 'Holding signs of an earlier encoding fault',
  fields: 'Fields with no place here',
  deleted: 'Deleted here since the last import, and not brought back (--replace does)',
}

type Kind = keyof typeof HEADINGS

/** Records something about one item that did not come over as it was. */
export type Note = (kind: Kind, detail: string) => void

export type Report = ReturnType<typeof createReport>

function shortened(text: string, most: number) {
  // Control characters in a stranger's file could steer the terminal.
  const line = text.replace(/[\s\p{Cc}]+/gu, ' ').trim()
  // A copy, since a slice would keep all of its post in memory.
  return structuredClone(line.length > most ? `${line.slice(0, most)}…` : line)
}

export interface Subject {
  title: string
  place: Omit<Problem, 'message'>
}

const labelOf = ({title, place}: Subject) =>
  `${shortened(title, 60) || 'Untitled'} (${placeText(place)})`

/** Gathers what could not be carried over, with one line for each item under each heading. */
export function createReport({all = false}) {
  const lines = new Map<string, Map<Subject | string, Set<string>>>()

  function add(kind: Kind, about: Subject | string, detail?: string) {
    const own = lines.get(kind) ?? new Map<Subject | string, Set<string>>()
    const details = own.get(about) ?? new Set()
    lines.set(kind, own.set(about, details))
    if (detail) details.add(shortened(detail, LONGEST_DETAIL))
  }

  function listed(details: string[]) {
    const rest = all ? [] : details.splice(MOST_DETAILS)
    return details.join('; ') + (rest.length > 0 ? `; and ${rest.length} more` : '')
  }

  function itemsOf(own: [Subject | string, Set<string>][]) {
    const uses = Map.groupBy(
      own.flatMap(([, details]) => [...details]),
      (detail) => detail,
    )
    const common = [...uses].filter(([, {length}]) => !all && length > MOST_ALIKE)
    const summed = new Set(common.map(([detail]) => detail))
    return [
      ...common.map(([detail, {length}]) => `${length} items (--all lists them): ${detail}`),
      ...own.flatMap(([about, details]) => {
        if (typeof about === 'string') return shortened(about, 2 * LONGEST_DETAIL)
        const rest = [...details.difference(summed)]
        return rest.length > 0 ? `${labelOf(about)}: ${listed(rest)}` : []
      }),
    ]
  }

  return {
    /** A line about the site as a whole. */
    say: (kind: Kind, text: string) => add(kind, text),
    on:
      (subject: Subject): Note =>
      (kind, detail) =>
        add(kind, subject, detail),
    /** What was said of an item that is kept as it is was said by an earlier run. */
    forget(subject: Subject) {
      for (const own of lines.values()) own.delete(subject)
    },
    remarks: (): Remark[] =>
      Object.entries(HEADINGS).map(([kind, heading]) => ({
        heading,
        items: itemsOf([...(lines.get(kind) ?? [])]),
      })),
  }
}
